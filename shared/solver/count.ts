import { isEmpty, type Position } from '../board/position';
import { grow, rootOf, tightestSquares, type Branch } from './branch';
import { BRANCH_NODES, unlimited } from './budget';
import { fitsKernel, kernelCount, kernelMap } from './kernel';
import { planOf, type Unit } from './plan';
import { emptySum, tallyFrom, type Sum, type Tally } from './tally';

/** Mapping the solutions takes about this many times as long as only counting them. */
export const MAPPING_COST = 1.5;

/** A few milliseconds. */
const QUICK_NODES = 40_000;
/** Symmetry makes empty boards up to this size as quick. */
const QUICK_EMPTY_SIZE = 12;

/** Stops early once it has found `enough` or spent the budget. */
export function countBranch(branch: Branch, enough = Infinity, budget = unlimited()): number {
  budget.nodes -= BRANCH_NODES;
  if (fitsKernel(branch)) return kernelCount(branch, budget, enough);
  let count = 0;
  for (const square of tightestSquares(branch)) {
    if (count >= enough || budget.nodes < 0) break;
    count += countBranch(grow(branch, square), enough - count, budget);
  }
  return count;
}

function mapBranch(branch: Branch, weight: number, visits: number[]): number {
  if (fitsKernel(branch)) return kernelMap(branch, weight, visits);
  return tightestSquares(branch).reduce(
    (count, square) => count + mapBranch(grow(branch, square), weight, visits),
    0,
  );
}

/** Adds the unit's solutions to the sum. */
export function countUnit({ branch, weight }: Unit, sum: Sum): void {
  const count = sum.visits.length > 0 ? mapBranch(branch, weight, sum.visits) : countBranch(branch);
  sum.total += BigInt(weight * count);
}

/** Counts on this thread, however long it takes. */
export function sumOf(position: Position, mapped: boolean): Sum {
  const plan = planOf(position);
  const sum = emptySum(position, mapped);
  for (let index = 0; index < plan.length; index++) countUnit(plan.unit(index), sum);
  return sum;
}

/** A count that solutions can be numbered by. */
export function countSolutions(position: Position): Tally {
  return tallyFrom(position, sumOf(position, true));
}

/** The number of solutions, unless that takes more than a few milliseconds. The same on every machine. */
export function quickCount(position: Position): bigint | undefined {
  if (isEmpty(position)) return position.size <= QUICK_EMPTY_SIZE ? sumOf(position, false).total : undefined;
  const budget = { nodes: QUICK_NODES };
  const count = countBranch(rootOf(position), Infinity, budget);
  return budget.nodes < 0 ? undefined : BigInt(count);
}
