import { fail, ok, type Result } from '../result';

/** A date on the calendar, as `YYYY-MM-DD`. It has no time and no zone, and sorts as text. */
export type Day = string;

/** Arithmetic is done in UTC, where every day is this long. */
const DAY_MS = 86_400_000;

export function parseDay(text: string): Result<Day> {
  const day = text.trim();
  if (!/^\d{4}-\d\d-\d\d$/.test(day)) return fail(`A date is written as YYYY-MM-DD, not "${text}".`);
  // `Date` takes 30 February for a day in March.
  const exists = !Number.isNaN(Date.parse(day)) && addDays(day, 0) === day;
  return exists ? ok(day) : fail(`The date ${day} does not exist.`);
}

/** The date that the player's own calendar shows at that moment. */
export function localDay(moment: Date): Day {
  return dayAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function addDays(day: Day, days: number): Day {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

/** Days since 1970 began. */
export function dayNumber(day: Day): number {
  return Date.parse(day) / DAY_MS;
}

/** 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

function dayAt(utc: number): Day {
  return new Date(utc).toISOString().slice(0, 10);
}
