import { range } from '../range';
import { ALGORITHMS, type Algorithm } from '../solver/textbook/search';

/** `game` is the solver that the rest of Queenside counts with, on one thread. */
export type Contender = Algorithm | 'game';

export const CONTENDERS: readonly Contender[] = [...ALGORITHMS, 'game'];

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

export const SMALLEST_TRIAL = 4;
/** Scan takes about a second here, and each of the game's units still fits its kernel whole. */
export const LARGEST_TRIAL = 13;

export const TRIAL_SIZES = range(LARGEST_TRIAL - SMALLEST_TRIAL + 1).map((at) => SMALLEST_TRIAL + at);

/** Smallest first, so that the chart grows from the left and is worth reading wherever it is stopped. */
export const TRIALS: readonly Trial[] = TRIAL_SIZES.flatMap((size) =>
  CONTENDERS.map((contender) => ({ contender, size })),
);
