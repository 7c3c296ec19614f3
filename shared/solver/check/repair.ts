import { squaresUsedBy, type Solution } from '../../board/position';
import type { Square } from '../../board/square';
import { block, grow, type Branch } from '../search/branch';
import { BRANCH_NODES, type Budget } from '../search/budget';
import { solutionWithin } from '../search/completion';
import { columnsOf, countBits, isOpen } from '../search/rows';

/** A solution that keeps many of the player's queens. */
export interface Keeping {
  readonly solution: Solution;
  /** Whether it is proved that no solution keeps more. */
  readonly most: boolean;
}

/** For proving that no solution keeps more: a hundredth of a second or two. */
const PROOF_NODES = 200_000;
/** For one of many searches whose failure only makes the answer a little worse. */
const GLANCE_NODES = 10_000;
/** Each lift that a square leaves unspent makes the search under it about this many times as large. */
const WORK_OF_A_LIFT = 10;

/**
 * Looks for the solution that keeps the most of `queens`, and among those the oldest. No solution keeps them all,
 * and `anySolution` is one to fall back on.
 */
export function keepMost(root: Branch, queens: readonly Square[], anySolution: Solution): Keeping {
  const candidates = queens.filter((queen) => isOpen(root.rows, queen));
  const greedy = keepOldest(0, root, candidates, anySolution);
  const kept = squaresUsedBy(greedy, candidates).length;
  const budget = { nodes: PROOF_NODES };
  for (let keep = Math.min(mostToKeep(candidates), queens.length - 1); keep > kept; keep--) {
    const found = keepAtLeast(keep, root, candidates, budget);
    if (found) return { solution: keepOldest(keep, root, candidates, found), most: true };
    if (budget.nodes < 0) return { solution: greedy, most: false };
  }
  return { solution: greedy, most: true };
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

/** The player's queens that the branch has yet to keep or lift. */
function standing({ rows, freeRows }: Branch, queens: readonly Square[]): Square[] {
  return queens.filter((queen) => isOpen(rows, queen) && (freeRows & (1 << queen.row)) !== 0);
}

/** A solution of the branch that holds `keep` of the queens. Each one in conflict is first kept or lifted. */
function keepAtLeast(
  keep: number,
  branch: Branch,
  all: readonly Square[],
  budget: Budget,
): Solution | undefined {
  budget.nodes -= BRANCH_NODES + all.length;
  const queens = standing(branch, all);
  if (budget.nodes < 0 || mostToKeep(queens) < keep) return undefined;
  if (keep <= 0) return solutionWithin(branch, budget);

  const { size, attacks } = branch.table;
  const contested = queens.find(({ row, col }) =>
    queens.some((other) => (attacks[(row * size + col) * size + other.row] & (1 << other.col)) !== 0),
  );
  if (!contested) return fillAround(keep, branch, queens, budget);
  return (
    keepAtLeast(keep - 1, grow(branch, contested), queens, budget) ??
    keepAtLeast(keep, block(branch, [contested]), queens, budget)
  );
}

/** The same for queens at peace. A new queen in an empty row lifts those that attack her, and so empties their rows. */
function fillAround(
  keep: number,
  branch: Branch,
  all: readonly Square[],
  budget: Budget,
): Solution | undefined {
  if ((budget.nodes -= 2 * BRANCH_NODES) < 0) return undefined;
  const queens = standing(branch, all);
  const squares = keep < queens.length && affordableSquares(branch, queens, queens.length - keep);
  if (!squares) return solutionWithin(queens.reduce(grow, branch), budget);
  for (const square of squares) {
    const solution = fillAround(keep, grow(branch, square), queens, budget);
    if (solution) return solution;
  }
  return undefined;
}

/** The squares that cost at most `lifts`, in the empty row with the least to try, or nothing if no row is empty. */
function affordableSquares(branch: Branch, queens: readonly Square[], lifts: number): Square[] | undefined {
  const { size, attacks } = branch.table;
  const emptyRows = queens.reduce((rows, { row }) => rows & ~(1 << row), branch.freeRows);
  let best: { row: number; open: number; work: number } | undefined;
  for (const row of columnsOf(emptyRows)) {
    // `dearer[k]` holds the squares with more than k attackers.
    const dearer = Array<number>(lifts + 1).fill(0);
    for (const queen of queens) {
      const attacked = attacks[(queen.row * size + queen.col) * size + row];
      for (let k = lifts; k > 0; k--) dearer[k] |= dearer[k - 1] & attacked;
      dearer[0] |= attacked;
    }
    const work = dearer.reduce((sum, mask) => sum * WORK_OF_A_LIFT + countBits(branch.rows[row] & ~mask), 0);
    if (!best || work < best.work) best = { row, open: branch.rows[row] & ~dearer[lifts], work };
  }
  return best && columnsOf(best.open).map((col) => ({ row: best.row, col }));
}

/** Keeps each queen in turn, if it is easy to find a solution with her, those kept before, and `keep` in all. */
function keepOldest(keep: number, root: Branch, queens: readonly Square[], start: Solution): Solution {
  let [branch, solution, wanted] = [root, start, keep];
  for (const [at, queen] of queens.entries()) {
    if (!isOpen(branch.rows, queen)) continue;
    const kept = grow(branch, queen);
    const found =
      solution[queen.row] === queen.col
        ? solution
        : keepAtLeast(wanted - 1, kept, queens.slice(at + 1), { nodes: GLANCE_NODES });
    if (found) [branch, solution, wanted] = [kept, found, wanted - 1];
  }
  return solution;
}

/** Moves a solution off as many of the crosses as it easily can, so that few need clearing. */
export function spareCrosses(branch: Branch, crosses: readonly Square[], anySolution: Solution): Solution {
  let solution = anySolution;
  for (const freed of columnsOf(branch.freeRows)) {
    const spared = crosses.filter(({ row, col }) => row === freed || solution[row] !== col);
    if (spared.some(({ row, col }) => solution[row] === col)) {
      solution = solutionWithin(block(branch, spared), { nodes: GLANCE_NODES }) ?? solution;
    }
  }
  return solution;
}
