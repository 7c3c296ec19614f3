declare const performance: { now(): number };

/** Once this much is done, the pace so far says more than an estimate. */
const TELLING_FRACTION = 0.01;

/**
 * Turns the fraction of a count that is done into the seconds that are left. `wholeSeconds` is an estimate for all
 * of it. With none, nothing can be said at first.
 */
export function timeLeft(wholeSeconds?: number): (fraction: number) => number | undefined {
  // The pace is timed from the first report, which leaves out the start of the workers.
  let first: { time: number; fraction: number } | undefined;
  return (fraction) => {
    first ??= { time: performance.now(), fraction };
    const done = fraction - first.fraction;
    const paced = done >= TELLING_FRACTION ? (performance.now() - first.time) / 1000 / done : undefined;
    const seconds = paced ?? wholeSeconds;
    return seconds && seconds * (1 - fraction);
  };
}
