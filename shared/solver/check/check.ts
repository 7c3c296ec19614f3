import { crossedPosition, positionOf, type Attempt } from '../../board/attempt';
import { findConflicts } from '../../board/conflict';
import { squaresUsedBy, type Solution } from '../../board/position';
import type { Square } from '../../board/square';
import { grow, rootOf } from '../search/branch';
import { settle, type Undecided, type SearchResult } from './undecided';
import { keepMost, spareCrosses } from './repair';
import { isOpen } from '../search/rows';

/** A way back to a board that can be completed, crosses and all. */
export interface Repair {
  /** The player's own queens to take off, oldest first. */
  readonly lift: Square[];
  /** Whether it is proved that no smaller set of queens would do. */
  readonly fewest: boolean;
  /** The crosses that must go too: those on `solution`. */
  readonly wrongCrosses: Square[];
  /** Holds every queen that stays. */
  readonly solution: Solution;
}

export type Verdict =
  | { readonly status: 'solved' }
  | ({
      readonly status: 'conflict';
      /** Missing when the puzzle has no known solution: `lift` then only ends the conflicts. */
      readonly solution: Solution | undefined;
    } & Omit<Repair, 'solution'>)
  | {
      readonly status: 'completable';
      readonly solution: Solution;
      /** Empty unless the crosses rule out every completion; then, those that lie on `solution`. */
      readonly wrongCrosses: Square[];
    }
  | ({ readonly status: 'dead-end' } & Repair)
  | { readonly status: 'undecided' } // The search was stopped.
  | { readonly status: 'unsolvable' }; // The puzzle itself has no solution.

/** Takes a few hundredths of a second at most. What it cannot settle in that time comes back undecided. */
export function check(attempt: Attempt, results: readonly SearchResult[] = []): Verdict | Undecided {
  const position = positionOf(attempt);
  if (findConflicts(position).length > 0) {
    const puzzle = settle(attempt.puzzle, results);
    return puzzle.status === 'completable'
      ? { status: 'conflict', ...repair(attempt, puzzle.solution, results) }
      : {
          status: 'conflict',
          lift: intruders(attempt),
          fewest: false,
          wrongCrosses: [],
          solution: undefined,
        };
  }
  if (position.queens.length === position.size) return { status: 'solved' };

  const board = settle(position, results);
  if (board.status === 'undecided') return board;
  if (board.status === 'completable') {
    const { undecided, ...around } = avoidCrosses(attempt, board.solution, results);
    return undecided ?? { status: 'completable', ...around };
  }
  const puzzle = attempt.queens.length > 0 ? settle(attempt.puzzle, results) : board;
  if (puzzle.status === 'undecided') return puzzle;
  if (puzzle.status === 'dead-end') return { status: 'unsolvable' };
  return { status: 'dead-end', ...repair(attempt, puzzle.solution, results) };
}

function repair(attempt: Attempt, anySolution: Solution, results: readonly SearchResult[]): Repair {
  const kept = keepMost(rootOf(attempt.puzzle), attempt.queens, anySolution);
  const queens = squaresUsedBy(kept.solution, attempt.queens);
  const { solution, wrongCrosses } = avoidCrosses({ ...attempt, queens }, kept.solution, results);
  const lift = attempt.queens.filter(({ row, col }) => solution[row] !== col);
  return { lift, fewest: kept.most, wrongCrosses, solution };
}

/** A completion that lies on no cross, or else on few. If it is undecided, one that lies on none may yet exist. */
function avoidCrosses(
  attempt: Attempt,
  anySolution: Solution,
  results: readonly SearchResult[],
): { solution: Solution; wrongCrosses: Square[]; undecided?: Undecided } {
  const { crosses } = attempt;
  if (squaresUsedBy(anySolution, crosses).length === 0) return { solution: anySolution, wrongCrosses: [] };
  const crossed = settle(crossedPosition(attempt), results);
  if (crossed.status === 'completable') return { solution: crossed.solution, wrongCrosses: [] };
  const solution = spareCrosses(rootOf(positionOf(attempt)), crosses, anySolution);
  const wrongCrosses = squaresUsedBy(solution, crosses);
  return {
    solution,
    wrongCrosses,
    undecided: crossed.status === 'undecided' && wrongCrosses.length > 0 ? crossed : undefined,
  };
}

/** The player's queens that are attacked by a given queen or by an older one that stays. */
function intruders({ puzzle, queens }: Attempt): Square[] {
  let branch = rootOf(puzzle);
  return queens.filter((queen) => {
    if (!isOpen(branch.rows, queen)) return true;
    branch = grow(branch, queen);
    return false;
  });
}
