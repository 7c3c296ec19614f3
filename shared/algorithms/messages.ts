import { findConflicts } from '../board/conflict';
import { isEmpty, type Position } from '../board/position';
import { KIND_NAMES, kindOf, type Rules } from '../board/rules';
import { sizeName } from '../board/size';
import { squareName } from '../board/square';
import { fail, ok, type Result } from '../result';
import { plural } from '../words';
import type { IndexedRun } from './indexed-run';

/** Each size up has five or six times the steps, and this one has 11 million. */
export const MAX_SEARCH_SIZE = 12;

export function checkRules(rules: Rules): Result<Rules> {
  if (rules.regions) {
    return fail(
      `The textbook searches take Classic boards only, and this is a ${KIND_NAMES[kindOf(rules)]} board.`,
    );
  }
  if (rules.size <= MAX_SEARCH_SIZE) return ok(rules);
  return fail(
    `Algorithms takes boards up to ${sizeName(MAX_SEARCH_SIZE)}, and this one is ${sizeName(rules.size)}.`,
  );
}

export function checkStart(position: Position): Result<Position> {
  const rules = checkRules(position);
  if (!rules.ok) return rules;
  const conflict = findConflicts(position).at(0);
  if (!conflict) return ok(position);
  const [first, second] = conflict.queens.map((queen) => squareName(queen, position.size, 'indices'));
  return fail(
    `The queens on ${first} and ${second} attack each other. Remove one of them, or start from an empty board.`,
  );
}

/** What to say at the last step. */
export function endingText({ position, totals }: Pick<IndexedRun, 'position' | 'totals'>): string {
  if (totals.solutions > 0) return `The search is over. It found ${plural(totals.solutions, 'solution')}.`;
  const where = isEmpty(position) ? `on a ${sizeName(position.size)} board` : 'from this position';
  return `The search is over. There is no solution ${where}.`;
}
