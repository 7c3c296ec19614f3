import { isEmpty, type Position } from '../board/position';
import { grow, rootOf, type Branch } from './branch';
import type { Budget } from './completion';
import { fitsKernel, kernelCount, squaresToSplit } from './kernel';
import { planOf, type Unit } from './plan';
import { emptyTally, type Tally } from './tally';

/** What a branch costs in JavaScript, in the kernel's steps. */
export const BRANCH_STEPS = 1_000;
/** A few milliseconds. */
const QUICK_STEPS = 3_000_000;
/** Symmetry makes empty boards up to this size as quick. */
const QUICK_EMPTY_SIZE = 12;

/** Stops early once it has found `enough` or spent the budget. */
export function countBranch(branch: Branch, enough = Infinity, budget: Budget = { nodes: Infinity }): number {
  budget.nodes -= BRANCH_STEPS;
  if (fitsKernel(branch)) return kernelCount(branch, budget);
  let count = 0;
  for (const square of squaresToSplit(branch)) {
    if (count >= enough || budget.nodes < 0) break;
    count += countBranch(grow(branch, square), enough - count, budget);
  }
  return count;
}

/** Adds the unit's solutions to the tally. */
export function countUnit({ branch, prefixes }: Unit, tally: Tally): void {
  const count = BigInt(countBranch(branch));
  for (const prefix of prefixes) {
    tally.total += count;
    tally.prefixes.set(prefix, (tally.prefixes.get(prefix) ?? 0n) + count);
  }
}

/** Counts on this thread, however long it takes. */
export function countSolutions(position: Position): Tally {
  const plan = planOf(position);
  const tally = emptyTally();
  for (let index = 0; index < plan.length; index++) countUnit(plan.unit(index), tally);
  return tally;
}

/** The number of solutions, unless that takes more than a few milliseconds. The same on every machine. */
export function quickCount(position: Position): bigint | undefined {
  if (isEmpty(position))
    return position.size <= QUICK_EMPTY_SIZE ? countSolutions(position).total : undefined;
  const budget = { nodes: QUICK_STEPS };
  const count = countBranch(rootOf(position), Infinity, budget);
  return budget.nodes < 0 ? undefined : BigInt(count);
}
