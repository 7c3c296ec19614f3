import { range } from '../../range';

declare const performance: { now(): number };

/** Probing is timed in rounds, each short enough that most run without interruption on a busy machine. */
export const TIMED_ROUNDS = 32;

/** The seconds that one piece of work takes. `round` does about a millisecond's worth, and says how many pieces. */
export function secondsPerPiece(round: () => number): number {
  const paces = range(TIMED_ROUNDS).map(() => {
    const started = performance.now();
    const pieces = round();
    return (performance.now() - started) / 1000 / pieces;
  });
  // The slower rounds were interrupted, or ran before the code was compiled.
  return paces.sort((a, b) => a - b)[TIMED_ROUNDS / 4];
}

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
