import type { Position } from '@shared/board/position';
import { clamp, range } from '@shared/range';
import type { Estimate } from '@shared/solver/estimate';
import { addTallies, emptyTally, type Tally } from '@shared/solver/tally';
import type { RunOptions, WorkerPool } from './pool';

export interface CountProgress {
  readonly fraction: number;
  readonly secondsLeft: number;
  /** About what the total will be. Only for a board so large that progress is slow to show. */
  readonly estimate?: bigint;
}

/** Workers take the count in slices about this long, so other jobs in the pool get their turn. */
const SLICE_MS = 25;
const REPORT_MS = 100;
/** With this many queens to place, the first slices are too slow or too few to tell the time left. */
const ESTIMATED_ROWS = 19;
/** Once this much is done, the pace so far says more than the estimate. */
const TELLING_FRACTION = 0.01;

/** Counts on all of the pool's threads. */
export async function countOnPool(
  pool: WorkerPool,
  position: Position,
  { signal, onProgress }: RunOptions<CountProgress> = {},
): Promise<Tally> {
  const slow = onProgress && position.size - position.queens.length >= ESTIMATED_ROWS;
  const estimate = slow ? await pool.run('estimate', position, { signal }) : undefined;
  const report = reporter(estimate, pool.threads, onProgress);
  if (estimate) report(0);

  let tally = emptyTally();
  let units = Infinity;
  let handedOut = 0;
  let done = 0;
  const failed = new AbortController();

  async function takeSlices(): Promise<void> {
    const options = { signal: AbortSignal.any(signal ? [signal, failed.signal] : [failed.signal]) };
    for (let length = 1; handedOut < units;) {
      const from = handedOut;
      const to = (handedOut += length);
      const started = performance.now();
      const [slice, planned] = await pool.run('countUnits', { position, from, to }, options);
      tally = addTallies(tally, slice);
      units = planned;
      done += clamp(units - from, 0, length);
      if (done < units) report(done / units);
      // Slices shrink towards the end, so that the threads finish together.
      const paced = length * Math.min(SLICE_MS / (performance.now() - started), 8);
      length = Math.max(1, Math.floor(Math.min(paced, (units - handedOut) / (2 * pool.threads))));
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

function reporter(
  estimate: Estimate | undefined,
  threads: number,
  onProgress?: (progress: CountProgress) => void,
): (fraction: number) => void {
  // The pace is timed from the first report, which leaves out the start of the workers.
  let first: { time: number; fraction: number } | undefined;
  let reported = -Infinity;
  return (fraction) => {
    const now = performance.now();
    first ??= { time: now, fraction };
    if (now - reported < REPORT_MS) return;
    reported = now;
    const paced = (now - first.time) / 1000 / (fraction - first.fraction);
    const seconds = estimate && fraction < TELLING_FRACTION ? estimate.seconds / threads : paced;
    if (!Number.isFinite(seconds)) return;
    onProgress?.({ fraction, secondsLeft: seconds * (1 - fraction), estimate: estimate?.total });
  };
}
