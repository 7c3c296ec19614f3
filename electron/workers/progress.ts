import type { Position } from '@shared/board/position';
import type { Estimate } from '@shared/solver/estimate';

export interface CountProgress {
  readonly fraction: number;
  readonly secondsLeft: number;
  /** About what the total will be. Only for a board so large that progress is slow to show. */
  readonly estimate?: bigint;
}

export const REPORT_MS = 100;
/** With this many queens to place, the first slices are too slow or too few to tell the time left. */
const ESTIMATED_ROWS = 19;
/** Once this much is done, the pace so far says more than the estimate. */
const TELLING_FRACTION = 0.01;

export function needsEstimate({ size, queens }: Position): boolean {
  return size - queens.length >= ESTIMATED_ROWS;
}

/** Turns the fraction that is done into progress, a few times a second. */
export function reporter(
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
    if (fraction === 1 || now - reported < REPORT_MS) return;
    reported = now;
    const paced = (now - first.time) / 1000 / (fraction - first.fraction);
    const seconds = estimate && fraction < TELLING_FRACTION ? estimate.seconds / threads : paced;
    if (!Number.isFinite(seconds)) return;
    onProgress?.({ fraction, secondsLeft: seconds * (1 - fraction), estimate: estimate?.total });
  };
}
