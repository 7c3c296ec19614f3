import type { Kind } from '../board/rules';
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

export const MIN_PUZZLE_SIZE = 6;
export const MAX_PUZZLE_SIZE = 16;

/** The sizes that are generated. */
export function sizesFor(kind: Kind): { readonly least: number; readonly most: number } {
  return { least: MIN_PUZZLE_SIZE, most: kind === 'classic' ? MAX_PUZZLE_SIZE : 12 };
}

/** The levels on offer, easiest first. A small region board has too few squares for Expert's patterns. */
export function levelsFor(kind: Kind, size: number): Level[] {
  return LEVELS.filter((level) => size >= (level === 'expert' && kind !== 'classic' ? 8 : MIN_PUZZLE_SIZE));
}

const WITH_REGIONS: Record<Level, string> = {
  easy: 'Spot a region that is confined to one row or column.',
  medium: 'Find squares that would attack all of a region, row or column.',
  hard: 'Spot two regions that fill two rows or columns.',
  expert: 'Spot three regions that fill three rows or columns, and linked pairs.',
};

export const LEVEL_DESCRIPTIONS: Record<Kind, Record<Level, string>> = {
  classic: {
    easy: 'Find a square that would attack the last two of a row or column.',
    medium: 'Find squares that would attack all that is left of a row or column.',
    hard: 'Spot two rows that fill two columns or diagonals.',
    expert: 'Spot three rows that fill three columns or diagonals, and linked pairs.',
  },
  regions: WITH_REGIONS,
  'no-touching': WITH_REGIONS,
};

export function parseLevel(text: string): Result<Level> {
  const level = LEVELS.find((each) => each === text.trim().toLowerCase());
  return level ? ok(level) : fail(`The level must be ${listOf(LEVELS, 'or')}, not "${text}".`);
}
