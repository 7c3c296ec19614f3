import { childrenOf, countOpen, type Branch } from './branch';
import { BRANCH_NODES, unlimited } from './budget';
import { fitsKernel } from './kernel';

/**
 * Splits a branch, always on its tightest house, into parts that fit the kernel. It ends early if the budget does.
 * The queen that leaves the most squares open is tried first, as the likeliest to lead to a solution.
 */
export function* partsOf(root: Branch, budget = unlimited()): Generator<Branch, void> {
  const stack = [root];
  for (let branch; budget.nodes >= 0 && (branch = stack.pop());) {
    budget.nodes -= BRANCH_NODES;
    if (fitsKernel(branch)) yield branch;
    else stack.push(...childrenOf(branch).sort((a, b) => countOpen(a) - countOpen(b)));
  }
}
