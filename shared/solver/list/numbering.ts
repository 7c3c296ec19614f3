import { emptyPosition, type Position, type Solution } from '../../board/position';
import { grow, nextSquares, rootOf, type Branch } from '../search/branch';
import { countBranch, countSolutions } from '../count/count';
import { bitIndex } from '../search/rows';
import type { Tally } from '../count/tally';

/** The solutions that have these columns in the first free rows. */
interface Prefix {
  readonly columns: readonly number[];
  readonly branch: Branch;
}

/** Longer prefixes are many, and quick to count again. */
const REMEMBERED_ROWS = 3;
/** Counting the next size takes longer than a win should wait. */
const QUICK_NUMBER_SIZE = 15;

/**
 * Solution number `number`, from 1, or nothing if there are fewer. With the position's tally, which it adds
 * to, this takes a small part of a count. Without one it takes time in proportion to `number`.
 */
export function solutionAt(position: Position, number: bigint, tally?: Tally): Solution | undefined {
  if (number < 1n || (tally && number > tally.total)) return undefined;
  const root = { columns: [], branch: rootOf(position) };
  return tally ? seekCounted(root, number, tally.total, tally) : seek(root, Number(number));
}

/** The inverse of `solutionAt`, for a solution of the position. It too adds to the tally. */
export function solutionNumber(position: Position, solution: Solution, tally: Tally): bigint {
  let number = 1n;
  let prefix: Prefix = { columns: [], branch: rootOf(position) };
  while (prefix.branch.freeRows !== 0) {
    const longer = extensionsOf(prefix);
    const at = nextSquares(prefix.branch).findIndex(({ row, col }) => solution[row] === col);
    if (at < 0) throw new RangeError('That is not a solution of this board.');
    for (const earlier of longer.slice(0, at)) number += countOf(earlier, tally);
    prefix = longer[at];
  }
  return number;
}

/** "No. 37 of 92" among all the solutions of its size, where that takes about a tenth of a second or less. */
export function quickNumber(solution: Solution): { number: bigint; total: bigint } | undefined {
  if (solution.length > QUICK_NUMBER_SIZE) return undefined;
  const position = emptyPosition(solution.length);
  const tally = countSolutions(position);
  return { number: solutionNumber(position, solution, tally), total: tally.total };
}

/** Knowing the prefix's total, it can count in from the nearer end. */
function seekCounted(prefix: Prefix, number: bigint, total: bigint, tally: Tally): Solution | undefined {
  if (prefix.branch.freeRows === 0) return prefix.branch.rows.map(bitIndex);
  const backwards = number * 2n > total;
  const longer = extensionsOf(prefix);
  let left = backwards ? total + 1n - number : number;
  for (const next of backwards ? longer.reverse() : longer) {
    const count = countOf(next, tally);
    if (left <= count) return seekCounted(next, backwards ? count + 1n - left : left, count, tally);
    left -= count;
  }
  return undefined;
}

/** Counts no further than it must, so it reaches early solutions of boards that nobody could count. */
function seek(prefix: Prefix, number: number): Solution | undefined {
  if (prefix.branch.freeRows === 0) return number === 1 ? prefix.branch.rows.map(bitIndex) : undefined;
  let left = number;
  for (const next of extensionsOf(prefix)) {
    const count = countBranch(next.branch, left);
    if (left <= count) return seek(next, left);
    left -= count;
  }
  return undefined;
}

function extensionsOf({ columns, branch }: Prefix): Prefix[] {
  return nextSquares(branch).map((square) => ({
    columns: [...columns, square.col],
    branch: grow(branch, square),
  }));
}

function countOf({ columns, branch }: Prefix, { prefixes }: Tally): bigint {
  const count = prefixes.get(columns.join()) ?? BigInt(countBranch(branch));
  if (columns.length <= REMEMBERED_ROWS) prefixes.set(columns.join(), count);
  return count;
}
