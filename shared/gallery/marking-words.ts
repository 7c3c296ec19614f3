import { findConflicts } from '../board/conflict';
import type { Names } from '../board/names';
import type { Position } from '../board/position';
import { sizeName } from '../board/size';
import { conflictSentence } from '../hint/words/verdict';
import { groupDigits, plural } from '../words';
import type { Faults, ListReport } from './marking';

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

export function wrongSentence(position: Position, names: Names): string {
  const conflict = findConflicts(position).at(0);
  if (conflict) return conflictSentence(conflict, { names, seesMarks: false });
  return `It has ${plural(position.queens.length, 'queen')}, and needs ${position.size}.`;
}

export function repeatSentence(earlier: number): string {
  return `It repeats board ${groupDigits(earlier)}.`;
}

/** "Wrong: 3", or "Missing: 250 (the first 100 are listed)". */
export function faultsHeading(name: string, { count, listed }: Faults<unknown>): string {
  return `${name}: ${groupDigits(count)}${count > listed.length ? ` (the first ${listed.length} are listed)` : ''}`;
}
