import { positionOf, type Attempt } from '../board/attempt';
import { findConflicts } from '../board/conflict';
import { squaresUsedBy, type Solution } from '../board/position';
import type { Square } from '../board/square';
import { completeRows } from './completion';
import { repair, spareCrosses, type Repair } from './repair';
import { isOpen, rowsOf, withBlocked, withQueen, type Rows } from './rows';

export type Verdict =
  | { readonly status: 'solved' }
  | {
      readonly status: 'conflict';
      readonly lift: Square[];
      readonly fewest: boolean;
      /** Missing when the puzzle has no known solution: `lift` then only ends the conflicts. */
      readonly solution: Solution | undefined;
    }
  | {
      readonly status: 'completable';
      readonly solution: Solution;
      /** Empty unless the crosses rule out every completion; then, those that lie on `solution`. */
      readonly wrongCrosses: Square[];
    }
  | ({ readonly status: 'dead-end' } & Repair)
  | {
      readonly status: 'undecided';
      /**
       * A way back to a board that is known to be completable, though this one may be too. With no queen to
       * lift, the doubt is about the crosses that lie on its solution.
       */
      readonly retreat?: Repair;
    }
  | { readonly status: 'unsolvable' }; // The puzzle itself has no solution.

export function check(attempt: Attempt): Verdict {
  const position = positionOf(attempt);
  if (findConflicts(position).length > 0) {
    const found = repair(attempt);
    if (typeof found !== 'string') return { status: 'conflict', ...found };
    return { status: 'conflict', lift: intruders(attempt), fewest: false, solution: undefined };
  }
  if (position.queens.length === position.size) return { status: 'solved' };

  const rows = rowsOf(position);
  const completion = completeRows(rows);
  if (completion.status === 'completable') return checkCrosses(rows, attempt.crosses, completion.solution);
  const stuck = completion.status === 'dead-end';
  if (attempt.queens.length === 0) return { status: stuck ? 'unsolvable' : 'undecided' };
  const found = repair(attempt);
  if (typeof found === 'string') return { status: found };
  if (stuck) return { status: 'dead-end', ...found };
  if (found.lift.length === 0) return checkCrosses(rows, attempt.crosses, found.solution);
  return { status: 'undecided', retreat: found };
}

function checkCrosses(rows: Rows, crosses: readonly Square[], anySolution: Solution): Verdict {
  const completable = (solution: Solution): Verdict & { status: 'completable' } => ({
    status: 'completable',
    solution,
    wrongCrosses: squaresUsedBy(solution, crosses),
  });
  const first = completable(anySolution);
  if (first.wrongCrosses.length === 0) return first;
  const avoiding = completeRows(withBlocked(rows, crosses));
  if (avoiding.status === 'completable') return completable(avoiding.solution);
  const spared = completable(spareCrosses(rows, crosses, anySolution));
  if (avoiding.status === 'dead-end' || spared.wrongCrosses.length === 0) return spared;
  return { status: 'undecided', retreat: { lift: [], fewest: false, solution: spared.solution } };
}

/** The player's queens that are attacked by a given queen or by an older one that stays. */
function intruders({ puzzle, queens }: Attempt): Square[] {
  let rows = rowsOf(puzzle);
  return queens.filter((queen) => {
    if (!isOpen(rows, queen)) return true;
    rows = withQueen(rows, queen);
    return false;
  });
}
