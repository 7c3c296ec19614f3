import type { Kind } from '../board/rules';
import { PICTURES } from '../design/design';
import { offersFor, type DesignOffer } from '../design/offers';
import { addDays, dayNumber, weekdayOf, type Day } from './day';
import type { PuzzleRequest } from '../generate/generate';

/** One of a day's two puzzles. Without `warmUp` it is the challenge. */
export interface Daily {
  readonly day: Day;
  readonly warmUp?: boolean;
}

const WARM_UP = { size: 7, level: 'easy' } as const;

/** Monday to Sunday. */
const CHALLENGES = [
  { size: 7, level: 'medium' },
  { size: 8, level: 'medium' },
  { size: 9, level: 'medium' },
  { size: 8, level: 'hard' },
  { size: 9, level: 'hard' },
  { size: 10, level: 'hard' },
  { size: 10, level: 'expert' },
] as const;

/** Three does not divide seven, so every weekday meets every kind. */
const KIND_CYCLE = ['regions', 'no-touching', 'classic'] as const;

/** Earlier days keep their plain puzzles, as players have shared results of those. */
const FIRST_DESIGNED_DAY = '2027-01-05';

/** The pictures that take turns. The number is fixed so that a new picture moves no day's. */
const DAILY_PICTURES = 113;

/** A larger board would be no warm-up. */
const LARGEST_WARM_UP = 9;

/** The puzzle's kind, size, level and design, with the seed that makes `generate` give it. A day's two differ in kind. */
export function dailyRequest({ day, warmUp = false }: Daily): PuzzleRequest {
  const number = dayNumber(day);
  const challenge = CHALLENGES[weekdayOf(day)];
  const plain = { ...(warmUp ? WARM_UP : challenge), seed: `daily ${day}` };
  if (day < FIRST_DESIGNED_DAY)
    return { kind: KIND_CYCLE.at((number + Number(warmUp)) % KIND_CYCLE.length) as Kind, ...plain };

  const design = PICTURES[(number - dayNumber(FIRST_DESIGNED_DAY)) % DAILY_PICTURES].name;
  const turn = number % KIND_CYCLE.length === 0 ? 'regions' : 'no-touching';
  const nearestTo = ({ size, level }: Pick<PuzzleRequest, 'size' | 'level'>): DesignOffer => {
    const distance = (offer: DesignOffer): number =>
      2 * Math.abs(offer.size - size) + Number(offer.kind !== turn);
    return offersFor({ design, level }).sort((a, b) => distance(a) - distance(b))[0];
  };
  // Every other day the picture is the warm-up's, if it is small enough.
  const isWarmUp = number % 2 === 0 && nearestTo(WARM_UP).size <= LARGEST_WARM_UP;
  const { kind, size } = nearestTo(isWarmUp ? WARM_UP : challenge);
  if (warmUp === isWarmUp) return { kind, ...plain, size, design };
  return { kind: kind === 'regions' ? 'no-touching' : 'classic', ...plain };
}

export interface Streaks {
  /** Alive until a whole day has passed without a win. */
  readonly current: number;
  readonly best: number;
}

/** `won` holds the days whose puzzle was won on the day itself. */
export function streaksOf(won: Iterable<Day>, today: Day): Streaks {
  const runs = new Map<Day, number>();
  let best = 0;
  for (const day of [...won].sort()) {
    const run = (runs.get(addDays(day, -1)) ?? 0) + 1;
    runs.set(day, run);
    best = Math.max(best, run);
  }
  // A player who has flown west may already have won tomorrow's.
  const latest = [1, 0, -1].map((days) => runs.get(addDays(today, days))).find((run) => run !== undefined);
  return { current: latest ?? 0, best };
}
