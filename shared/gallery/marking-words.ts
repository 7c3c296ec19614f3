import { findConflicts } from '../board/conflict';
import type { Names } from '../board/names';
import { solvedPosition, type Position, type Solution } from '../board/position';
import { sizeName } from '../board/size';
import type { CappedList } from '../capped-list';
import { conflictSentence } from '../hint/words/verdict';
import { FAULTS } from '../notation/faults';
import { inWords } from '../result';
import { groupDigits, plural } from '../words';
import type { ListEntry, ListReport } from './marking';

/** The verdict on the whole list, for the app and the command. */
export function marksSentence({ board, length, right, total, families, complete }: ListReport): string {
  const size = sizeName(board.size);
  if (complete === 'solutions')
    return `Complete: every solution of ${size} is here once, ${groupDigits(right)} in all.`;
  if (complete === 'families') {
    return `A complete list of families: every family of ${size} is here once, ${groupDigits(right)} in all.`;
  }
  const boards = plural(length, 'board');
  if (total === undefined) {
    return `${boards}, with ${plural(right, 'different solution')} of ${size}. There are too many solutions to say which are missing.`;
  }
  const found = `${boards}, with ${groupDigits(right)} of the ${plural(total, 'solution')} of ${size}.`;
  return families && right > 1
    ? `${found} They come from ${groupDigits(families.found)} of its ${groupDigits(families.total)} families.`
    : found;
}

/** One board or solution that the report names. A slip has no picture. */
interface NamedFault {
  readonly name: string;
  readonly text: string;
  readonly position?: Position;
}

interface Section {
  readonly heading: string;
  readonly faults: readonly NamedFault[];
}

/** The report's faults under their headings: "Wrong: 3", or "Missing: 250 (the first 100 are listed)". */
export function faultSections(report: ListReport, names: Names): Section[] {
  const { board, wrong, repeated, missing, families, complete } = report;
  if (complete) return [];
  const section = <Fault>(
    name: string,
    list: CappedList<Fault> | undefined,
    word: (fault: Fault) => NamedFault,
  ): Section | [] => {
    if (!list?.count) return [];
    const cut = list.count > list.listed.length ? ` (the first ${list.listed.length} are listed)` : '';
    return { heading: `${name}: ${groupDigits(list.count)}${cut}`, faults: list.listed.map(word) };
  };
  const solutionFault = (name: string, solution: Solution): NamedFault => ({
    name,
    text: '',
    position: solvedPosition(solution),
  });
  return [
    section('Wrong', wrong, ({ place, entry }) => ({
      name: `Board ${groupDigits(place)}`,
      text: wrongSentence(entry, board.size, names),
      position: 'fault' in entry ? undefined : entry,
    })),
    section('Repeated', repeated, ({ place, earlier, solution }) => ({
      ...solutionFault(`Board ${groupDigits(place)}`, solution),
      text: `It repeats board ${groupDigits(earlier)}.`,
    })),
    section('Missing families', families?.missing, ({ number, solution }) =>
      solutionFault(`The family of solution ${groupDigits(number)}`, solution),
    ),
    section('Missing', missing, ({ number, solution }) =>
      solutionFault(`Solution ${groupDigits(number)}`, solution),
    ),
  ].flat();
}

function wrongSentence(entry: ListEntry, size: number, names: Names): string {
  if (entry.size && entry.size !== size) return `It has ${plural(entry.size, 'row')}, and needs ${size}.`;
  if ('fault' in entry) return inWords(FAULTS, entry.fault);
  const conflict = findConflicts(entry).at(0);
  if (conflict) return conflictSentence(conflict, { names, seesMarks: false });
  return `It has ${plural(entry.queens.length, 'queen')}, and needs ${size}.`;
}
