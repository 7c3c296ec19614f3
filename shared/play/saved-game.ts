import * as v from 'valibot';
import { positionSchema, solutionSchema, wholeNumber } from '../board/schema';
import { MAX_SIZE } from '../board/size';
import type { Lesson } from '../journey/chapters';
import { STEPS } from '../journey/steps';
import { plainText } from '../plain-text';
import type { Assessment } from '../generate/assess';
import { GRADE_NAMES, LEVELS, type Grade } from '../deduce/level';
import { TECHNIQUES } from '../deduce/technique';
import { fixedSquares, squaresOf, type Move } from './move';

/** Also a file name, so nothing in it can lead out of a folder. */
export const gameIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/));

export const daySchema = v.pipe(v.string(), v.isoDate());

export const dailySchema = v.object({ day: daySchema, warmUp: v.optional(v.boolean()) });

const MAX_TITLE = 200;

/** Where a player's own board came from, and the name that they or its file gave it. */
export const customSchema = v.object({
  from: v.picklist(['editor', 'id', 'text', 'picture', 'file', 'solution']),
  title: v.optional(
    v.pipe(
      v.string(),
      v.transform((title) => plainText(title.slice(0, MAX_TITLE))),
    ),
  ),
});

const sourceSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['free', 'generated']) }),
  v.object({ kind: v.literal('daily'), ...dailySchema.entries }),
  v.object({ kind: v.literal('journey'), number: wholeNumber(1) }),
  // `from` is the game that the player left in order to practise.
  v.object({
    kind: v.literal('practice'),
    technique: v.picklist(TECHNIQUES),
    from: v.optional(gameIdSchema),
  }),
  // A second try from a step of the review of the game `from`.
  v.object({ kind: v.literal('retry'), from: gameIdSchema }),
  v.object({ kind: v.literal('custom'), ...customSchema.entries }),
]);

/** A puzzle with one solution has a grade. Null is an open board, where the question does not arise. */
export const ratingSchema = v.nullable(v.picklist([...LEVELS, 'beyond-expert', 'none', 'many', 'undecided']));

/**
 * A `solution` was put on the board, and an `answer` seen elsewhere. A `head-start` is moves that were not made here,
 * and `earlier` is help in another game of the puzzle.
 */
export const HELP_KINDS = [
  'hint',
  'check',
  'rewind',
  'solution',
  'answer',
  'head-start',
  'earlier',
  'other',
] as const;

const helpSchema = v.object({
  kind: v.picklist(HELP_KINDS),
  /** Tells one hint from another. */
  about: v.optional(v.string()),
  technique: v.optional(v.picklist(TECHNIQUES)),
});

const milliseconds = wholeNumber(0);

export const winSchema = v.object({
  /** By the system's clock, in milliseconds since 1970. */
  at: milliseconds,
  /** The day that it counts for, by the player's calendar. It is kept so that a later change of time zone cannot move it. */
  day: daySchema,
  elapsedMs: milliseconds,
  helped: v.boolean(),
  /** It came in a file, so it is someone else's or has been counted already. */
  imported: v.optional(v.literal(true)),
});

const indices = v.exactOptional(v.array(wholeNumber(0, MAX_SIZE * MAX_SIZE - 1)));

const moveSchema: v.GenericSchema<Move> = v.object({
  empty: indices,
  cross: indices,
  queen: indices,
  shown: indices,
  pencil: indices,
});

/** Equal moves become one object, which is checked once and sent once, however long the history is. */
export const movesSchema: v.GenericSchema<unknown, Move[]> = v.pipe(
  v.array(v.unknown()),
  v.rawTransform(({ dataset, addIssue }) => {
    const known = new Map<string, Move>();
    const moves: Move[] = [];
    for (const written of dataset.value) {
      const key = JSON.stringify(written);
      let move = known.get(key);
      if (!move) {
        const checked = v.safeParse(moveSchema, written, { abortEarly: true });
        if (!checked.success) {
          addIssue({ message: checked.issues[0].message });
          break;
        }
        known.set(key, (move = checked.output));
      }
      moves.push(move);
    }
    return moves;
  }),
);

/** Each change of the board until the first win, undos included, and the clock's time at the latest of them. */
export const timelineSchema = v.object({ moves: movesSchema, times: v.array(milliseconds) });

/** All of a game but its moves and its timeline. */
export const gameFactsSchema = v.object({
  id: gameIdSchema,
  source: sourceSchema,
  puzzle: positionSchema,
  rating: ratingSchema,
  /** The name of the design that the puzzle shows. */
  design: v.optional(v.string()),
  /** How many of the moves are in force; the rest can be redone. */
  cursor: wholeNumber(0),
  /** The bookmarked board, as the move that makes it from a bare one. */
  bookmark: v.nullable(moveSchema),
  /** The player's date when it was first opened. */
  begun: v.optional(daySchema),
  playedAt: milliseconds,
  /** Taken off the list of unfinished games. */
  removed: v.boolean(),
  paused: v.boolean(),
  /** The player has paused it, and so means to come back. */
  kept: v.optional(v.boolean(), false),
  // Undo changes none of the rest.
  elapsedMs: milliseconds,
  help: v.array(helpSchema),
  /** The first win. */
  win: v.nullable(winSchema),
  /** Solutions found unaided in free play. */
  found: v.array(solutionSchema),
});

export const savedGameSchema = v.pipe(
  v.object({
    ...gameFactsSchema.entries,
    moves: movesSchema,
    timeline: v.optional(timelineSchema, () => ({ moves: [], times: [] })),
  }),
  v.check(({ cursor, moves }) => cursor <= moves.length, 'The history is shorter than it claims.'),
  v.check(
    ({ puzzle, moves, timeline, bookmark }) =>
      movesFit(puzzle, [...moves, ...timeline.moves, bookmark ?? {}]),
    'A move is off the board or on a square that cannot change.',
  ),
);

export function movesFit(puzzle: GameFacts['puzzle'], moves: readonly Move[]): boolean {
  const fixed = fixedSquares(puzzle);
  return [...new Set(moves)].every((move) =>
    squaresOf(move).every((index) => index < puzzle.size ** 2 && !fixed.has(index)),
  );
}

/** A lesson, a practice board or a second try has no clock, and sets no record. */
export function isExercise(source: Source): boolean {
  return source.kind === 'practice' || source.kind === 'retry' || lessonOf(source) !== undefined;
}

export function lessonOf(source: Source): Lesson | undefined {
  return source.kind === 'journey' ? STEPS.at(source.number - 1)?.lesson : undefined;
}

/** Whether the puzzle has exactly one solution. */
export function isGrade(rating: Rating): rating is Grade {
  return rating !== null && rating in GRADE_NAMES;
}

export function ratingOf(assessment: Assessment): NonNullable<Rating> {
  return assessment.status === 'one' ? assessment.grade : assessment.status;
}

export type Source = v.InferOutput<typeof sourceSchema>;
export type Rating = v.InferOutput<typeof ratingSchema>;
export type Help = v.InferOutput<typeof helpSchema>;
export type Win = v.InferOutput<typeof winSchema>;
export type GameFacts = Readonly<v.InferOutput<typeof gameFactsSchema>>;
export type SavedGame = Readonly<v.InferOutput<typeof savedGameSchema>>;
