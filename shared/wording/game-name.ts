import { KIND_NAMES, kindOf, type Kind, type Rules } from '../board/rules';
import type { Daily } from '../daily/daily';
import { sizeName } from '../board/size';
import type { RecordLine } from '../records/records';
import type { Rating, Source } from '../play/saved-game';
import type { Day } from '../daily/day';
import { GRADE_NAMES } from '../deduce/level';

const RATING_NAMES: Record<NonNullable<Rating>, string> = {
  ...GRADE_NAMES,
  none: 'No solution',
  many: 'Several solutions',
  undecided: 'Not graded',
};

const CUSTOM_NAMES = {
  editor: 'Your puzzle',
  id: 'Shared puzzle',
  text: 'Imported board',
  picture: 'From a picture',
  file: 'Saved game',
  solution: 'From a solution',
};

const DAY_FORMS = {
  short: { day: 'numeric', month: 'short' },
  long: { weekday: 'long', day: 'numeric', month: 'long' },
  month: { month: 'long', year: 'numeric' },
  full: { day: 'numeric', month: 'long', year: 'numeric' },
} as const;

/** A formatter is slow to make, so each waits until it is wanted, and is kept. */
const formatters: Partial<Record<keyof typeof DAY_FORMS, Intl.DateTimeFormat>> = {};

export function dayName(day: Day, form: keyof typeof DAY_FORMS): string {
  formatters[form] ??= new Intl.DateTimeFormat('en-GB', { ...DAY_FORMS[form], timeZone: 'UTC' });
  return formatters[form].format(new Date(day));
}

export function dailyName({ warmUp }: Daily): string {
  return warmUp ? 'Warm-up' : 'Challenge';
}

export function gameName(source: Source): string {
  switch (source.kind) {
    case 'free':
      return 'Free play';
    case 'generated':
      return 'Puzzle';
    case 'daily':
      return `${dailyName(source)}, ${dayName(source.day, 'short')}`;
    case 'journey':
      return `Journey, no. ${source.number}`;
    case 'practice':
      return 'Practice';
    case 'retry':
      return 'Second try';
    case 'custom':
      return source.title ?? CUSTOM_NAMES[source.from];
  }
}

/** "Regions · 8 × 8 · Hard". An open board, which has no rating, is only its size. */
export function detailOf(kind: Kind, size: number, rating: Rating): string {
  return rating ? `${KIND_NAMES[kind]} · ${sizeName(size)} · ${RATING_NAMES[rating]}` : sizeName(size);
}

export function gameDetail(puzzle: Rules, rating: Rating): string {
  return detailOf(kindOf(puzzle), puzzle.size, rating);
}

/** What a line of the records is about. */
export function lineName({ kind, size, category }: Pick<RecordLine, 'kind' | 'size' | 'category'>): string {
  return category === 'free' ? `Free play · ${sizeName(size)}` : detailOf(kind, size, category);
}
