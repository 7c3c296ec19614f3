import { assess, makeUnique } from '@shared/puzzle/assess';
import { dailyRequest } from '@shared/puzzle/daily';
import { parseDay } from '@shared/puzzle/day';
import { generate, type Puzzle } from '@shared/puzzle/generate';
import { findHint } from '@shared/puzzle/hint';
import type { Result } from '@shared/result';

function daily(text: string): Result<Puzzle> {
  const day = parseDay(text);
  return day.ok ? generate(dailyRequest(day.value)) : day;
}

export const puzzleJobs = { hint: findHint, generate, daily, assess, makeUnique };
