import { sizeName } from '../board/size';
import type { Rating, Source } from './saved-game';
import type { Day } from '../puzzle/day';
import { LESSONS } from '../puzzle/lessons';
import { GRADE_NAMES } from '../puzzle/level';

const RATING_NAMES: Record<NonNullable<Rating>, string> = {
  ...GRADE_NAMES,
  none: 'No solution',
  many: 'Several solutions',
  undecided: 'Not graded',
};

const DAY_FORMS = {
  short: { day: 'numeric', month: 'short' },
  long: { weekday: 'long', day: 'numeric', month: 'long' },
  month: { month: 'long', year: 'numeric' },
} as const;

/** A formatter is slow to make, so each waits until it is wanted, and is kept. */
const formatters: Partial<Record<keyof typeof DAY_FORMS, Intl.DateTimeFormat>> = {};

export function dayName(day: Day, form: keyof typeof DAY_FORMS): string {
  formatters[form] ??= new Intl.DateTimeFormat('en-GB', { ...DAY_FORMS[form], timeZone: 'UTC' });
  return formatters[form].format(new Date(day));
}

export function gameName(source: Source): string {
  switch (source.kind) {
    case 'free':
      return 'Free play';
    case 'generated':
      return 'Puzzle';
    case 'daily':
      return `Daily, ${dayName(source.day, 'short')}`;
    case 'lesson':
      return `Lesson ${source.index + 1} of ${LESSONS.length}`;
    case 'custom':
      return source.title;
  }
}

/** "8 × 8 · Hard". */
export function gameDetail(size: number, rating: Rating): string {
  return `${sizeName(size)}${rating ? ` · ${RATING_NAMES[rating]}` : ''}`;
}
