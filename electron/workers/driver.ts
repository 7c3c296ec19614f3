import type { Position, Solution } from '@shared/board/position';
import { range } from '@shared/range';
import { addSums, emptySum, type Sum } from '@shared/solver/count/tally';
import { setImmediate } from 'node:timers/promises';
import type { RunOptions } from './job';
import { partialResults, type PartialResult, type SearchGoal, type SharedSearch } from './shared-search';
import type { Workers } from './workers';

/** How far a long search has come. A later run can carry on from it. */
export interface Checkpoint {
  /** Every unit before this one is finished. */
  readonly next: number;
  /** The finished units after it: threads do not finish in order. */
  readonly ahead: readonly number[];
  readonly fraction: number;
  /** Of the finished units. */
  readonly sum: Sum;
  readonly solution?: Solution;
}

export interface DriveOptions extends RunOptions<Checkpoint>, Pick<SharedSearch, 'turn'> {
  readonly from?: Checkpoint;
  /** Works on the calling thread too, which saves starting a worker. That thread does little else meanwhile. */
  readonly here?: boolean;
}

/** Shares a long search among all of the threads. */
export async function drive(
  workers: Workers,
  position: Position,
  goal: SearchGoal,
  { signal, onProgress, from, here, turn }: DriveOptions = {},
): Promise<Checkpoint> {
  let reached = from ?? { next: 0, ahead: [], fraction: 0, sum: emptySum(position, goal === 'map') };
  const cursor = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)).fill(reached.next);
  const search: SharedSearch = { position, goal, turn, cursor, skip: reached.ahead };
  const over = new AbortController();

  function take(result: PartialResult): void {
    reached = advance(reached, result);
    if (reached.solution) over.abort();
    else if (reached.fraction < 1) onProgress?.(reached);
  }

  async function workHere(): Promise<void> {
    // The workers are started first, and heard between results.
    await setImmediate();
    for (const result of partialResults(search)) {
      take(result);
      await setImmediate(undefined, { signal: options.signal });
    }
  }

  const options = { signal: AbortSignal.any([over.signal, ...(signal ? [signal] : [])]), onProgress: take };
  try {
    await Promise.all([
      ...range(workers.threads).map(() =>
        workers.run(goal === 'find' ? 'findTogether' : 'countTogether', search, options),
      ),
      here && workHere(),
    ]);
    // A worker may finish just after an abort, when its results are no longer heard.
    options.signal.throwIfAborted();
  } catch (thrown) {
    over.abort();
    if (!reached.solution) throw thrown;
  }
  return reached;
}

function advance(before: Checkpoint, { planLength, units, sum, solution }: PartialResult): Checkpoint {
  const ahead = new Set([...before.ahead, ...units]);
  let { next } = before;
  while (ahead.delete(next)) next++;
  const fraction = next === planLength ? 1 : (next + ahead.size) / planLength;
  return { next, ahead: [...ahead], fraction, sum: addSums(before.sum, sum), solution };
}
