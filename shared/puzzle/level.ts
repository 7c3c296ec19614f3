import { listOf } from '../words';
import { fail, ok, type Result } from '../result';

/** Easiest first. */
export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

export type Level = (typeof LEVELS)[number];

/** A puzzle from elsewhere may have one solution and still defeat the deducer. */
export type Grade = Level | 'beyond-expert';

export const GRADE_NAMES: Record<Grade, string> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  'beyond-expert': 'Beyond Expert',
};

/** The sizes that are generated. Size 5 has no Expert puzzles. */
export const MIN_PUZZLE_SIZE = 6;
export const MAX_PUZZLE_SIZE = 16;

export function parseLevel(text: string): Result<Level> {
  const level = LEVELS.find((each) => each === text.trim().toLowerCase());
  return level ? ok(level) : fail(`The level must be ${listOf(LEVELS, 'or')}, not "${text}".`);
}
