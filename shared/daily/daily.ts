import type { Kind } from '../board/rules';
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

/** The puzzle's kind, size and level, with the seed that makes `generate` give it. A day's two differ in kind. */
export function dailyRequest({ day, warmUp }: Daily): PuzzleRequest {
  const kind = KIND_CYCLE.at((dayNumber(day) + (warmUp ? 1 : 0)) % KIND_CYCLE.length) as Kind;
  return { kind, ...(warmUp ? WARM_UP : CHALLENGES[weekdayOf(day)]), seed: `daily ${day}` };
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
