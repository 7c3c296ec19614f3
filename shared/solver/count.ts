import { isEmpty, type Position } from '../board/position';
import { grow, rootOf, type Branch } from './branch';
import type { Budget } from './completion';
import { fitsKernel, kernelCount, squaresToSplit } from './kernel';
import { planOf, type Plan } from './plan';
import type { Tally } from './tally';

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

/** Counts the plan's units from `from` up to `to`. */
export function countUnits(plan: Plan, from = 0, to = plan.length): Tally {
  let total = 0n;
  const counts = new Map<string, bigint>();
  for (let index = from; index < Math.min(to, plan.length); index++) {
    const { branch, prefixes } = plan.unit(index);
    const count = BigInt(countBranch(branch));
    total += count * BigInt(prefixes.length);
    for (const prefix of prefixes) counts.set(prefix, (counts.get(prefix) ?? 0n) + count);
  }
  return { total, prefixes: counts };
}

/** Counts on this thread, however long it takes. */
export function countSolutions(position: Position): Tally {
  return countUnits(planOf(position));
}

/** The number of solutions, unless that takes more than a few milliseconds. The same on every machine. */
export function quickCount(position: Position): bigint | undefined {
  if (isEmpty(position))
    return position.size <= QUICK_EMPTY_SIZE ? countSolutions(position).total : undefined;
  const budget = { nodes: QUICK_STEPS };
  const count = countBranch(rootOf(position), Infinity, budget);
  return budget.nodes < 0 ? undefined : BigInt(count);
}
