import type { Attempt } from '../board/attempt';
import { queensOf, type Solution } from '../board/position';
import type { Square } from '../board/square';
import { completeRows, findSolutions, type Budget } from './completion';
import { countBits, isOpen, rowsOf, withBlocked, withQueen, type Rows } from './rows';

/** A way back to a board that can be completed. */
export interface Repair {
  /** The player's own queens to take off, oldest first. */
  readonly lift: Square[];
  /** Whether it is proved that no smaller set would do. */
  readonly fewest: boolean;
  /** Holds every queen that stays. */
  readonly solution: Solution;
}

/** For proving a repair the smallest: a few milliseconds. */
const PROOF_NODES = 60_000;
/** What one keep-or-lift choice costs, in nodes of the completion search. */
const CHOICE_NODES = 4;
/** For one of many searches whose failure only makes the answer a little worse. */
const GLANCE_NODES = 1_000;

/** Ignores crosses. Among equally small repairs it lifts the latest queens. */
export function repair({ puzzle, queens }: Attempt): Repair | 'unsolvable' | 'undecided' {
  const { solutions, decided } = findSolutions(puzzle, 2);
  if (solutions.length === 0) return decided ? 'unsolvable' : 'undecided';
  const towards = (solution: Solution, fewest: boolean): Repair => ({
    lift: queens.filter(({ row, col }) => solution[row] !== col),
    fewest,
    solution,
  });
  if (solutions.length === 1 && decided) return towards(solutions[0], true);

  const rows = rowsOf(puzzle);
  const candidates = queens.filter((queen) => isOpen(rows, queen));
  const budget = { nodes: PROOF_NODES };
  let keep = mostToKeep(candidates);
  for (; budget.nodes >= 0; keep--) {
    const solution = keepAtLeast(keep, rows, candidates, budget);
    if (solution) return towards(solution, true);
  }
  // The budget ended while trying `keep + 1`, so every greater number is ruled out.
  const greedy = towards(keepOldest(rows, candidates, solutions[0]), false);
  return { ...greedy, fewest: queens.length - greedy.lift.length > keep };
}

/** No solution holds more of these queens than they have rows, or columns. */
function mostToKeep(queens: readonly Square[]): number {
  let rows = 0;
  let cols = 0;
  for (const { row, col } of queens) {
    rows |= 1 << row;
    cols |= 1 << col;
  }
  return Math.min(countBits(rows), countBits(cols));
}

/** A solution that holds `keep` of the candidates, all of which stand on open squares. */
function keepAtLeast(keep: number, rows: Rows, candidates: Square[], budget: Budget): Solution | undefined {
  budget.nodes -= CHOICE_NODES + (candidates.length >> 3);
  if (budget.nodes < 0 || mostToKeep(candidates) < keep || rows.includes(0)) return undefined;
  if (keep === 0) return solutionWithin(rows, budget);

  const oldest = candidates[0];
  const later = candidates.slice(1);
  const kept = withQueen(rows, oldest);
  const compatible = later.filter((queen) => isOpen(kept, queen));
  return (
    keepAtLeast(keep - 1, kept, compatible, budget) ??
    keepAtLeast(keep, withBlocked(rows, [oldest]), later, budget)
  );
}

/** Keeps each queen in turn, if a solution with it and those kept before is easy to find. */
function keepOldest(start: Rows, candidates: readonly Square[], anySolution: Solution): Solution {
  let rows = start;
  let solution = anySolution;
  for (const queen of candidates) {
    if (!isOpen(rows, queen)) continue;
    const kept = withQueen(rows, queen);
    const found =
      solution[queen.row] === queen.col ? solution : solutionWithin(kept, { nodes: GLANCE_NODES });
    if (found) [rows, solution] = [kept, found];
  }
  return solution;
}

/** Moves a solution off as many of the crosses as it easily can, so that few need clearing. */
export function spareCrosses(rows: Rows, crosses: readonly Square[], anySolution: Solution): Solution {
  let solution = anySolution;
  for (const queen of queensOf(anySolution)) {
    const spared = crosses.filter(({ row, col }) => row === queen.row || solution[row] !== col);
    if (spared.some(({ row, col }) => solution[row] === col)) {
      solution = solutionWithin(withBlocked(rows, spared), { nodes: GLANCE_NODES }) ?? solution;
    }
  }
  return solution;
}

function solutionWithin(rows: Rows, budget: Budget): Solution | undefined {
  const completion = completeRows(rows, budget);
  return completion.status === 'completable' ? completion.solution : undefined;
}
