import { queensOf, type Position } from '@shared/board/position';
import { markList, type Faults, type ListReport } from '@shared/gallery/marking';
import { faultsHeading, marksSentence, repeatSentence, wrongSentence } from '@shared/gallery/marking-words';
import { readerOf } from '@shared/hint/words/phrases';
import { groupDigits } from '@shared/words';
import { orBadInput } from './bad-input';
import type { Board } from './board';

export function marksOf(boards: Iterable<Board>): ListReport {
  function* positions(): Generator<Position> {
    for (const { position } of boards) yield position;
  }
  return orBadInput(markList(positions()));
}

export function jsonReport({ board, total, right, wrong, repeated, missing, complete }: ListReport): string {
  return JSON.stringify({
    size: board.size,
    total: total ?? null,
    right,
    wrong: wrong.listed.map(({ place }) => place),
    repeated: repeated.listed.map(({ place }) => place),
    missing: missing?.listed.map(({ number }) => number) ?? null,
    families: complete === 'families' || undefined,
  });
}

export function textReport(marks: ListReport): string[] {
  const { board, wrong, repeated, missing, complete } = marks;
  if (complete) return [marksSentence(marks)];
  const { names } = readerOf(board);
  return [
    marksSentence(marks),
    ...section(
      'Wrong',
      wrong,
      ({ place, position }) => `Board ${groupDigits(place)}: ${wrongSentence(position, names)}`,
    ),
    ...section(
      'Repeated',
      repeated,
      ({ place, earlier }) => `Board ${groupDigits(place)}: ${repeatSentence(earlier)}`,
    ),
    ...section(
      'Missing',
      missing,
      ({ number, solution }) =>
        `Solution ${groupDigits(number)}: ${queensOf(solution).map(names.square).join(' ')}`,
    ),
  ];
}

function section<Fault>(
  name: string,
  faults: Faults<Fault> | undefined,
  line: (fault: Fault) => string,
): string[] {
  return faults?.count
    ? [faultsHeading(name, faults), ...faults.listed.map((fault) => `  ${line(fault)}`)]
    : [];
}
