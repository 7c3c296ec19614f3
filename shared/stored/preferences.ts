import * as v from 'valibot';
import { KINDS } from '../board/rules';
import { sizeSchema, wholeNumber } from '../board/schema';
import { LEVELS, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE } from '../deduce/level';

export const VIEWS = ['play', 'puzzles', 'solutions', 'algorithms'] as const;

export type View = (typeof VIEWS)[number];

/** The settings, and the choices that the app remembers. */
export const preferencesSchema = v.object({
  theme: v.optional(v.picklist(['system', 'light', 'dark']), 'system'),
  boardColours: v.optional(v.picklist(['classic', 'slate', 'meadow']), 'classic'),
  coordinates: v.optional(v.picklist(['chess', 'indices']), 'chess'),
  showDots: v.optional(v.boolean(), true),
  showHoverLanes: v.optional(v.boolean(), true),
  showStuck: v.optional(v.boolean(), true),
  sound: v.optional(v.boolean(), true),
  regionLetters: v.optional(v.boolean(), false),
  showClock: v.optional(v.boolean(), true),
  view: v.optional(v.picklist(VIEWS), 'play'),
  lessonOffered: v.optional(v.boolean(), false),
  sandboxWarned: v.optional(v.boolean(), false),
  puzzleKind: v.optional(v.picklist(KINDS), 'regions'),
  puzzleSize: v.optional(wholeNumber(MIN_PUZZLE_SIZE, MAX_PUZZLE_SIZE), 8),
  puzzleLevel: v.optional(v.picklist(LEVELS), 'easy'),
  /** The editor's queens and blocked squares as a puzzle ID, with any that lie outside its present size. */
  draft: v.optional(v.pipe(v.string(), v.maxLength(1000)), ''),
  draftSize: v.optional(sizeSchema),
  draftKind: v.optional(v.picklist(KINDS), 'classic'),
  /** A letter for each painted square, a row to a string. */
  draftPaint: v.optional(v.array(v.pipe(v.string(), v.regex(/^[A-Z ]{0,32}$/))), () => []),
  solutionsSize: v.optional(sizeSchema, 8),
});

export type Preferences = v.InferOutput<typeof preferencesSchema>;
