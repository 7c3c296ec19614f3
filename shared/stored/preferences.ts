import * as v from 'valibot';
import { KINDS } from '../board/rules';
import { sizeSchema, squaresSchema, wholeNumber } from '../board/schema';
import { LEVELS, MAX_PUZZLE_SIZE, MIN_PUZZLE_SIZE } from '../deduce/level';

export const VIEWS = ['play', 'puzzles', 'solutions', 'algorithms'] as const;

export type View = (typeof VIEWS)[number];

const sketchSchema = v.object({
  kind: v.picklist(KINDS),
  size: sizeSchema,
  queens: squaresSchema,
  blocked: squaresSchema,
  /** A letter for each painted square, a row to a string. */
  paint: v.array(v.pipe(v.string(), v.regex(/^[A-Z ]{0,32}$/))),
  title: v.optional(v.string()),
});

/** A board that was opened in the editor keeps the draft that it `replaced`, until the player edits it. */
const draftSchema = v.object({ ...sketchSchema.entries, replaced: v.optional(sketchSchema) });

/** All that the player has put down in the editor. What the present size or kind leaves out is kept, and comes back. */
export type Draft = Readonly<v.InferOutput<typeof draftSchema>>;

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
  /** Missing until the player has chosen. Pencil is for one idea, so it is not remembered. */
  tool: v.optional(v.picklist(['queen', 'cross'])),
  /** The ID of the one game that offers the Cross tool. */
  toolOfferedIn: v.optional(v.string()),
  sandboxWarned: v.optional(v.boolean(), false),
  puzzleKind: v.optional(v.picklist(KINDS), 'regions'),
  puzzleSize: v.optional(wholeNumber(MIN_PUZZLE_SIZE, MAX_PUZZLE_SIZE), 8),
  puzzleLevel: v.optional(v.picklist(LEVELS), 'easy'),
  puzzleDesigned: v.optional(v.boolean(), true),
  draft: v.optional(draftSchema),
  solutionsSize: v.optional(sizeSchema, 8),
});

export type Preferences = v.InferOutput<typeof preferencesSchema>;
