import type { Position, Solution } from '@shared/board/position';
import { unlimited } from '@shared/solver/search/budget';
import { searchInSteps } from '@shared/solver/search/completion';
import { countUnit } from '@shared/solver/count/count';
import { planOf } from '@shared/solver/count/plan';
import { SymmetricPlan } from '@shared/solver/count/symmetric';
import { emptySum, type Sum } from '@shared/solver/count/tally';
import type { Turn } from '@shared/solver/count/turn';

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
  planLength: number;
  units: number[];
  sum: Sum;
  solution?: Solution;
}

const SHARE_MS = 50;

/** One thread's part in a long search. It hands in what it has every so often, and at the end. */
export function* takeShares(search: SharedSearch): Generator<Share, void, void> {
  const nothing = (): Sum => emptySum(search.position, search.goal === 'map');
  const share: Share = { planLength: 0, units: [], sum: nothing() };
  const steps = search.goal === 'find' ? find(search, share) : count(search, share);
  for (let due = performance.now() + SHARE_MS; !steps.next().done;) {
    if (performance.now() < due) continue;
    yield { ...share };
    [share.units, share.sum, due] = [[], nothing(), performance.now() + SHARE_MS];
  }
  yield share;
}

function* count(search: SharedSearch, share: Share): Generator<void, void, void> {
  const { position, turn } = search;
  const plan = turn ? new SymmetricPlan(position, turn) : planOf(position);
  share.planLength = plan.length;
  for (const index of unitsLeft(search, plan.length)) {
    if (plan instanceof SymmetricPlan) plan.countUnit(index, share.sum);
    else countUnit(plan.unit(index), share.sum);
    share.units.push(index);
    yield;
  }
}

function* find(search: SharedSearch, share: Share): Generator<void, void, void> {
  const plan = planOf(search.position);
  share.planLength = plan.length;
  for (const index of unitsLeft(search, plan.length)) {
    for (const solution of searchInSteps(plan.unit(index).branch, unlimited())) {
      share.solution = solution;
      if (share.solution) return;
      yield;
    }
    share.units.push(index);
  }
}

/** Each unit goes to whichever thread asks first, so that none waits for work and all finish together. */
function* unitsLeft({ cursor, skip }: SharedSearch, length: number): Generator<number, void, void> {
  for (let index; (index = Atomics.add(cursor, 0, 1)) < length;) if (!skip.includes(index)) yield index;
}
