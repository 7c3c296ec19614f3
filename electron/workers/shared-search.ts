import type { Position, Solution } from '@shared/board/position';
import { unlimited } from '@shared/solver/search/budget';
import { searchInSteps } from '@shared/solver/search/completion';
import { countUnit } from '@shared/solver/count/count';
import { planOf } from '@shared/solver/count/plan';
import { SymmetricPlan } from '@shared/solver/count/symmetric';
import { emptySum, type Sum } from '@shared/solver/count/tally';
import type { Turn } from '@shared/solver/count/turn';

/** To count the solutions, to count them and map their squares, or to find any one. */
export type SearchGoal = 'count' | 'map' | 'find';

/** What every thread of a long search is told. */
export interface SharedSearch {
  readonly position: Position;
  readonly goal: SearchGoal;
  /** Counts only the solutions that this turn leaves unchanged. */
  readonly turn?: Turn;
  /** The index of the plan's next unit, in memory that the threads share. */
  readonly cursor: Int32Array;
  /** Units beyond the cursor that an earlier run finished. */
  readonly skip: readonly number[];
}

/** What one thread has done since its last report. */
export interface PartialResult {
  planLength: number;
  units: number[];
  sum: Sum;
  solution?: Solution;
}

const REPORT_MS = 50;

/** One thread's part in a long search. It reports what it has every so often, and at the end. */
export function* partialResults(search: SharedSearch): Generator<PartialResult, void, void> {
  const nothing = (): Sum => emptySum(search.position, search.goal === 'map');
  const result: PartialResult = { planLength: 0, units: [], sum: nothing() };
  const steps = work(search, result);
  for (let due = performance.now() + REPORT_MS; !steps.next().done;) {
    if (performance.now() < due) continue;
    yield { ...result };
    [result.units, result.sum, due] = [[], nothing(), performance.now() + REPORT_MS];
  }
  yield result;
}

function searchTogether(search: SharedSearch, report: (result: PartialResult) => void): void {
  for (const result of partialResults(search)) report(result);
}

/** They have two names so that each can have its own pool. */
export const sharedSearchJobs = { countTogether: searchTogether, findTogether: searchTogether };

/** Each unit goes to whichever thread asks first, so that none waits for work and all finish together. */
function* work({ position, goal, turn, cursor, skip }: SharedSearch, result: PartialResult): Generator<void> {
  const plan = turn ? new SymmetricPlan(position, turn) : planOf(position);
  result.planLength = plan.length;
  for (let index; (index = Atomics.add(cursor, 0, 1)) < plan.length;) {
    if (skip.includes(index)) continue;
    if (plan instanceof SymmetricPlan) plan.countUnit(index, result.sum);
    else if (goal !== 'find') countUnit(plan.unit(index), result.sum);
    else {
      for (result.solution of searchInSteps(plan.unit(index).branch, unlimited())) {
        if (result.solution) return;
        yield;
      }
    }
    result.units.push(index);
    yield;
  }
}
