import type { Position, Solution } from '../board/position';
import { listBatches, type ListOptions } from '../solver/listing';

/** A way along a position's solutions: pass `skip` of them, then take `count`. */
export interface Walk extends ListOptions {
  readonly position: Position;
  readonly skip: number;
  readonly count: number;
}

export interface Stretch {
  /** How many solutions came before the first of these. */
  readonly skipped: number;
  readonly solutions: readonly Solution[];
  /** No solution lies beyond these. */
  readonly ended: boolean;
}

/** When `tired`, it gives what it has: too few solutions, or only the last one passed, to carry on from. */
export function walk({ position, skip, count, ...options }: Walk, tired: () => boolean): Stretch {
  const solutions: Solution[] = [];
  let passed = 0;
  let latest: Solution | undefined;
  const soFar = (ended: boolean): Stretch =>
    solutions.length === 0 && latest
      ? { skipped: passed - 1, solutions: [latest], ended }
      : { skipped: Math.min(skip, passed), solutions, ended };

  for (const batch of listBatches(position, options)) {
    solutions.push(...batch.slice(Math.max(0, skip - passed), skip + count - passed));
    passed += batch.length;
    latest = batch.at(-1) ?? latest;
    if (solutions.length === count || (latest && tired())) return soFar(false);
  }
  return soFar(true);
}
