import type { CappedList } from '@shared/capped-list';
import type { ListReport } from '@shared/gallery/marking';
import { faultSections, marksSentence } from '@shared/gallery/marking-words';
import type { UnreadLines } from '@shared/notation/unread';
import { readerOf } from '@shared/hint/words/phrases';

export function jsonReport(report: ListReport, unread: UnreadLines | undefined): string {
  const { board, total, right, wrong, repeated, missing, families, complete } = report;
  const linesIn = (lines?: CappedList<{ line: number }>): number[] | undefined =>
    lines?.count ? lines.listed.map(({ line }) => line) : undefined;
  return JSON.stringify({
    size: board.size,
    total: total ?? null,
    right,
    wrong: wrong.listed.map(({ place }) => place),
    repeated: repeated.listed.map(({ place }) => place),
    missing: missing?.listed.map(({ number }) => number) ?? null,
    families: complete === 'families' || undefined,
    missingFamilies: families?.missing?.listed.map(({ number }) => number),
    skipped: linesIn(unread?.skipped),
    headers: linesIn(unread?.headers),
  });
}

export function textReport(report: ListReport): string[] {
  const { names } = readerOf(report.board);
  return [
    marksSentence(report),
    ...faultSections(report, names).flatMap(({ heading, faults }) => [
      heading,
      ...faults.map(
        ({ name, text, position }) =>
          `  ${name}: ${text || String(position?.queens.map(names.square).join(' '))}`,
      ),
    ]),
  ];
}
