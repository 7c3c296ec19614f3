import { sizeName } from '@shared/board/size';
import type { Rating, Source } from '@shared/game/saved-game';
import type { Day } from '@shared/puzzle/day';
import { LESSONS } from '@shared/puzzle/lessons';
import { GRADE_NAMES } from '@shared/puzzle/level';

const RATING_NAMES: Record<NonNullable<Rating>, string> = {
  ...GRADE_NAMES,
  none: 'No solution',
  many: 'Several solutions',
  undecided: 'Not graded',
};

export function dayName(day: Day, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

export function gameName(source: Source): string {
  switch (source.kind) {
    case 'free':
      return 'Free play';
    case 'generated':
      return 'Puzzle';
    case 'daily':
      return `Daily, ${dayName(source.day, { day: 'numeric', month: 'short' })}`;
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
