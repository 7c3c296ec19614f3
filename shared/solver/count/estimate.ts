import type { Position } from '../../board/position';
import { grow, narrowed, tightestSquares } from '../search/branch';
import { BRANCH_NODES, type Budget } from '../search/budget';
import { fitsKernel, kernelCount } from '../search/kernel';
import { secondsPerPiece, TIMED_ROUNDS } from './pace';
import { planOf } from './plan';

export interface Estimate {
  /** About how many solutions there are. Show two digits of it at most. */
  readonly total: bigint;
  /** About how long one thread of this machine takes to count them. */
  readonly seconds: number;
}

/** Probing takes this much work: a few hundredths of a second. */
const PROBE_NODES = 400_000;

/** Knuth's estimate: follow random paths down the tree, and take each to stand for all that it did not take. */
export function estimate(position: Position, random: () => number = Math.random): Estimate {
  const plan = planOf(position);
  if (plan.length === 0) return { total: 0n, seconds: 0 };
  const anyOf = (length: number): number => Math.floor(random() * length);
  const sums = { probes: 0, solutions: 0, nodes: 0 };

  /** The kernel counts the foot of the path exactly, which removes most of the method's noise. */
  function probe(budget: Budget): void {
    const unit = plan.unit(anyOf(plan.length));
    let { branch } = unit;
    let standsFor = plan.length;
    while (standsFor > 0) {
      const before = budget.nodes;
      budget.nodes -= BRANCH_NODES;
      if (branch.table.kind !== 'classic') branch = narrowed(branch, budget);
      const atFoot = fitsKernel(branch, true);
      if (atFoot) sums.solutions += standsFor * unit.weight * kernelCount(branch, budget);
      sums.nodes += standsFor * (before - budget.nodes);
      const squares = atFoot ? [] : tightestSquares(branch);
      standsFor *= squares.length;
      if (squares.length > 0) branch = grow(branch, squares[anyOf(squares.length)]);
    }
    sums.probes++;
  }

  // Matching the regions makes a node dearer.
  const nodes = (position.regions ? PROBE_NODES / 2 : PROBE_NODES) / TIMED_ROUNDS;
  const secondsPerNode = secondsPerPiece(() => {
    const budget = { nodes };
    while (budget.nodes > 0) probe(budget);
    return nodes - budget.nodes;
  });
  return {
    total: BigInt(Math.round(sums.solutions / sums.probes)),
    seconds: (sums.nodes / sums.probes) * secondsPerNode,
  };
}
