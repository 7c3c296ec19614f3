import { findConflicts } from '../board/conflict';
import { isEmpty, type Position } from '../board/position';
import { sizeName } from '../board/size';
import { squareName } from '../board/square';
import { fail, ok, type Result } from '../result';
import { plural } from '../words';
import type { Survey } from './indexed-run';

/** Each size up has five or six times the steps, and this one has 11 million. */
export const MAX_SEARCH_SIZE = 12;

export function checkStart(position: Position): Result<Position> {
  const { size } = position;
  if (size > MAX_SEARCH_SIZE) {
    return fail(
      `Algorithms takes boards up to ${sizeName(MAX_SEARCH_SIZE)}, and this one is ${sizeName(size)}.`,
    );
  }
  const conflict = findConflicts(position).at(0);
  if (!conflict) return ok(position);
  const [first, second] = conflict.queens.map((queen) => squareName(queen, size, 'indices'));
  return fail(
    `The queens on ${first} and ${second} attack each other. Lift one of them, or start from an empty board.`,
  );
}

/** What to say at the last step. */
export function endingText({ position, totals }: Pick<Survey, 'position' | 'totals'>): string {
  if (totals.solutions > 0) return `The search is over. It found ${plural(totals.solutions, 'solution')}.`;
  const where = isEmpty(position) ? `on a ${sizeName(position.size)} board` : 'from this position';
  return `The search is over. There is no solution ${where}.`;
}
