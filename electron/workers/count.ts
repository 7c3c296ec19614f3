import type { Position } from '@shared/board/position';
import { range } from '@shared/range';
import { addTallies, emptyTally, type Tally } from '@shared/solver/tally';
import type { RunOptions, WorkerPool } from './pool';
import { needsEstimate, reporter, type CountProgress } from './progress';
import { newCursor } from './share';

/** Workers take the count in slices about this long, so other jobs in the pool get their turn. */
const SLICE_MS = 25;

/** Counts on all of the pool's threads. */
export async function countOnPool(
  pool: WorkerPool,
  position: Position,
  { signal, onProgress }: RunOptions<CountProgress> = {},
): Promise<Tally> {
  const slow = onProgress && needsEstimate(position);
  const estimate = slow ? await pool.run('estimate', position, { signal }) : undefined;
  const report = reporter(estimate, pool.threads, onProgress);
  if (estimate) report(0);

  const slice = { position, cursor: newCursor(), ms: SLICE_MS };
  const failed = new AbortController();
  let tally = emptyTally();
  let done = 0;

  async function takeSlices(): Promise<void> {
    const options = { signal: AbortSignal.any(signal ? [signal, failed.signal] : [failed.signal]) };
    while (done < 1) {
      const share = await pool.run('countShare', slice, options);
      tally = addTallies(tally, share.tally);
      if (share.fraction > done) report((done = share.fraction));
    }
  }

  try {
    await Promise.all(range(pool.threads).map(takeSlices));
    return tally;
  } catch (thrown) {
    failed.abort();
    throw thrown;
  }
}
