import { isEmpty, type Position } from '../../board/position';
import { rootOf, type Branch } from '../search/branch';
import { unlimited } from '../search/budget';
import { kernelCount, kernelMap } from '../search/kernel';
import { partsOf } from '../search/parts';
import { planOf, type Unit } from './plan';
import { emptySum, tallyFrom, type Sum, type Tally } from './tally';

/** Mapping the solutions takes about this many times as long as only counting them. */
export const MAPPING_COST = 1.8;

/** A few milliseconds. */
const QUICK_NODES = 40_000;
/** Symmetry makes empty boards up to this size as quick. */
const QUICK_EMPTY_SIZE = 12;

/** Stops early once it has found `enough` or spent the budget. */
export function countBranch(branch: Branch, enough = Infinity, budget = unlimited()): number {
  let count = 0;
  for (const part of partsOf(branch, budget)) {
    if (part) count += kernelCount(part, budget, enough - count);
    if (count >= enough) break;
  }
  return count;
}

/** Adds the unit's solutions to the sum. */
export function countUnit({ branch, weight }: Unit, sum: Sum): void {
  for (const part of partsOf(branch)) {
    if (!part) continue;
    const count =
      sum.visits.length > 0 ? kernelMap(part, weight, sum.visits) : kernelCount(part, unlimited());
    sum.total += BigInt(weight * count);
  }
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
