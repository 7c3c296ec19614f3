import type { Position } from '../../board/position';
import { grow, narrowed, tightestSquares } from '../search/branch';
import { BRANCH_NODES } from '../search/budget';
import { fitsKernel, kernelCount } from '../search/kernel';
import { secondsPerPiece, TIMED_ROUNDS } from './pace';
import { planOf, type Plan } from './plan';

export interface Estimate {
  /** About how many solutions there are. Show two digits of it at most. */
  readonly total: bigint;
  /** About how long one thread of this machine takes to count them. */
  readonly seconds: number;
}

/** Probing takes this much work: a few hundredths of a second. */
const PROBE_NODES = 400_000;

/**
 * Knuth's estimate: follow one random path down the tree, and take it to stand for all that were passed by.
 * The kernel counts the foot of each path exactly, which removes most of the method's noise.
 */
export function estimate(position: Position, random: () => number = Math.random): Estimate {
  const plan = planOf(position);
  const sums = { probes: 0, solutions: 0, nodes: 0 };
  if (plan.length === 0) return { total: 0n, seconds: 0 };
  // Matching the regions makes a node dearer.
  const nodes = position.regions ? PROBE_NODES / 2 : PROBE_NODES;
  const secondsPerNode = secondsPerPiece(() => probe(plan, random, nodes / TIMED_ROUNDS, sums));
  return {
    total: BigInt(Math.round(sums.solutions / sums.probes)),
    seconds: (sums.nodes / sums.probes) * secondsPerNode,
  };
}

/** Adds probes to `sums` until they have taken `nodes`, and returns how many they took. */
function probe(
  plan: Plan,
  random: () => number,
  nodes: number,
  sums: { probes: number; solutions: number; nodes: number },
): number {
  const anyOf = (length: number): number => Math.floor(random() * length);
  const budget = { nodes };
  while (budget.nodes > 0) {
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
  return nodes - budget.nodes;
}
