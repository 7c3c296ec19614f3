import type { Solution } from '../board/position';
import { batchesOf, type Batches, type List } from './list';

/** What became of one batch. */
interface SlicedBatch {
  readonly solutions: readonly Solution[];
  /** How many have been skipped so far, and the latest of them. */
  readonly skipped: number;
  readonly lastSkipped: Solution | undefined;
}

/** Skips `skip` solutions and takes `count`, a batch at a time. The gallery, Export and `solve` all list this way. */
export function* sliceBatches(batches: Batches, skip: number, count: number): Generator<SlicedBatch, void> {
  let skipped = 0;
  let lastSkipped: Solution | undefined;
  let left = count;
  for (const batch of batches) {
    const early = Math.min(batch.length, skip - skipped);
    if (early > 0) lastSkipped = batch[early - 1];
    skipped += early;
    const solutions = early === 0 && left >= batch.length ? batch : batch.slice(early, early + left);
    left -= solutions.length;
    yield { solutions, skipped, lastSkipped };
    if (left === 0) return;
  }
}

/** From the start of a list, or from just beyond `after`: skip `skip` solutions, and take `count`. */
export interface Walk extends List {
  readonly after?: Solution;
  readonly skip: number;
  readonly count: number;
}

export interface Slice {
  /** How many solutions came before the first of these. */
  readonly skipped: number;
  readonly solutions: readonly Solution[];
  /** No solution lies beyond these. */
  readonly ended: boolean;
}

/** The search that the last walk paused in. Starting it again from its last solution would repeat its work since. */
let paused: { readonly from: string; readonly search: Iterator<readonly Solution[]> } | undefined;

/** A walk that pauses gives too few solutions, or else the last one that it skipped, to carry on from. */
export function walk({ after, skip, count, ...list }: Walk, shouldPause: () => boolean): Slice {
  const solutions: Solution[] = [];
  let slice = { skipped: 0, solutions };
  const resumed = paused?.from === JSON.stringify([list, after]) ? paused.search : undefined;
  const search = resumed ?? batchesOf(list, after)[Symbol.iterator]();
  paused = undefined;
  // Without a `return` method, the search stays open when the loop is left.
  const batches = { [Symbol.iterator]: () => ({ next: () => search.next() }) };
  for (const batch of sliceBatches(batches, skip, count)) {
    const { skipped, lastSkipped } = batch;
    solutions.push(...batch.solutions);
    slice =
      solutions.length === 0 && lastSkipped
        ? { skipped: skipped - 1, solutions: [lastSkipped] }
        : { skipped, solutions };
    if (solutions.length === count) return { ...slice, ended: false };
    if (slice.solutions.length > 0 && shouldPause()) {
      paused = { from: JSON.stringify([list, slice.solutions.at(-1)]), search };
      return { ...slice, ended: false };
    }
  }
  return { ...slice, ended: true };
}
