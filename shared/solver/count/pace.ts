declare const performance: { now(): number };

/** An estimate weighs as much as the pace over this much of a count. With none, that much must be done first. */
const TELLING_FRACTION = 0.005;

/**
 * Turns the fraction of a count that is done into the seconds that are left. The answer moves gradually from
 * `wholeSeconds`, an estimate for all of it, to the pace so far.
 */
export function timeLeft(wholeSeconds?: number): (fraction: number) => number | undefined {
  const weight = wholeSeconds ? TELLING_FRACTION : 0;
  // The pace is timed from the first report, which leaves out the start of the workers.
  let first: { time: number; fraction: number } | undefined;
  return (fraction) => {
    first ??= { time: performance.now(), fraction };
    const done = fraction - first.fraction + weight;
    const seconds = (performance.now() - first.time) / 1000 + weight * (wholeSeconds ?? 0);
    return done < TELLING_FRACTION ? undefined : (seconds / done) * (1 - fraction);
  };
}
