import { addDays, weekdayOf, type Day } from './day';
import type { PuzzleRequest } from './generate';

/** Monday to Sunday. */
const WEEK = [
  { size: 7, level: 'easy' },
  { size: 8, level: 'medium' },
  { size: 9, level: 'medium' },
  { size: 8, level: 'hard' },
  { size: 10, level: 'hard' },
  { size: 10, level: 'expert' },
  { size: 12, level: 'expert' },
] as const;

/** The day's size and level, with the seed that makes `generate` give its puzzle. */
export function dailyRequest(day: Day): PuzzleRequest {
  return { kind: 'classic', ...WEEK[weekdayOf(day)], seed: `daily ${day}` };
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
