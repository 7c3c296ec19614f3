import type { Position, Solution } from '@shared/board/position';
import { unlimited } from '@shared/solver/budget';
import { solutionWithin } from '@shared/solver/completion';
import { countUnit } from '@shared/solver/count';
import { planOf } from '@shared/solver/plan';
import { SymmetricPlan } from '@shared/solver/symmetric';
import { emptySum, type Sum } from '@shared/solver/tally';
import type { Turn } from '@shared/solver/turn';

/** To count the solutions, to count them and map their squares, or to find any one. */
export type Goal = 'count' | 'map' | 'find';

/** What every thread of a long search is told. */
export interface SharedSearch {
  readonly position: Position;
  readonly goal: Goal;
  /** Counts only the solutions that this turn leaves unchanged. */
  readonly turn?: Turn;
  /** The index of the plan's next unit, in memory that the threads share. */
  readonly cursor: Int32Array;
  /** Units beyond the cursor that an earlier run finished. */
  readonly skip: readonly number[];
}

/** What one thread has done since its last share. */
export interface Share {
  readonly planLength: number;
  readonly units: number[];
  readonly sum: Sum;
  solution?: Solution;
}

const SHARE_MS = 100;

/** Takes one unit after another until none is left. Threads never wait for work, and they finish together. */
export function* takeShares({ position, goal, turn, cursor, skip }: SharedSearch): Generator<Share, void> {
  const plan = turn ? new SymmetricPlan(position, turn) : planOf(position);
  const nothing = (): Share => ({
    planLength: plan.length,
    units: [],
    sum: emptySum(position, goal === 'map'),
  });
  let share = nothing();
  let due = performance.now() + SHARE_MS;
  for (let index; !share.solution && (index = Atomics.add(cursor, 0, 1)) < plan.length;) {
    if (skip.includes(index)) continue;
    if (plan instanceof SymmetricPlan) plan.countUnit(index, share.sum);
    else if (goal === 'find') share.solution = solutionWithin(plan.unit(index).branch, unlimited());
    else countUnit(plan.unit(index), share.sum);
    share.units.push(index);
    if (share.solution !== undefined || performance.now() < due) continue;
    yield share;
    share = nothing();
    due = performance.now() + SHARE_MS;
  }
  yield share;
}
