import { emptyPosition } from '../board/position';
import { range } from '../range';
import { textbookCount } from '../solver/textbook';
import { ALGORITHMS, type Algorithm } from '../solver/textbook/search';
import { follow, NOTHING_YET } from './trail';

export type Contender = Algorithm;

export const CONTENDERS: readonly Contender[] = ALGORITHMS;

/** One point of the chart: a contender counts the solutions of an empty board. */
export interface Trial {
  readonly contender: Contender;
  readonly size: number;
}

export interface Measurement extends Trial {
  readonly solutions: number;
  readonly checks: number;
  readonly milliseconds: number;
}

const FIRST_SIZE = 4;
const LAST_SIZE = 13;

/** Smallest first, so that the chart grows from the left and is worth reading wherever it is stopped. */
export const TRIALS: readonly Trial[] = range(LAST_SIZE - FIRST_SIZE + 1).flatMap((at) =>
  CONTENDERS.map((contender) => ({ contender, size: FIRST_SIZE + at })),
);

/** `now` is a clock in milliseconds. The checks are counted in a run of their own, which is not timed. */
export function measure({ contender, size }: Trial, now: () => number): Measurement {
  const position = emptyPosition(size);
  const milliseconds = timeOf(() => textbookCount(contender, position), now);
  let totals = NOTHING_YET;
  follow({ algorithm: contender, position }, [], (step) => (totals = step));
  return { contender, size, solutions: totals.solutions, checks: totals.checks, milliseconds };
}

const SAMPLE_MS = 60;

/** Quick work is repeated and its best time kept: the first runs are not yet compiled, and any may be interrupted. */
function timeOf(work: () => unknown, now: () => number): number {
  const deadline = now() + SAMPLE_MS;
  let best = Infinity;
  do {
    const started = now();
    work();
    best = Math.min(best, now() - started);
  } while (now() < deadline);
  return best;
}
