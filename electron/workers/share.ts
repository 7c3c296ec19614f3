import { countUnit } from '@shared/solver/count';
import type { Plan } from '@shared/solver/plan';
import { emptyTally, type Tally } from '@shared/solver/tally';

/** The index of a plan's next unit, in memory that all of a count's threads share. */
export type Cursor = Int32Array;

export function newCursor(): Cursor {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

export interface Share {
  /** Of the units that this thread took. */
  readonly tally: Tally;
  /** How much of the plan has been taken, by any thread. At 1 nothing is left. */
  readonly fraction: number;
}

/** Takes one unit after another for about `ms`. Threads never wait for work, and they finish together. */
export function countShare(plan: Plan, cursor: Cursor, ms: number): Share {
  const tally = emptyTally();
  const end = performance.now() + ms;
  for (let index; (index = Atomics.add(cursor, 0, 1)) < plan.length;) {
    countUnit(plan.unit(index), tally);
    if (performance.now() >= end) return { tally, fraction: (index + 1) / plan.length };
  }
  return { tally, fraction: 1 };
}
