import * as v from 'valibot';
import { isEmpty, type Solution } from '../board/position';
import { kindOf, KINDS, type Kind } from '../board/rules';
import { sizeSchema, solutionSchema } from '../board/schema';
import { stepWithId } from '../journey/steps';
import { streaksOf, type Streaks } from '../daily/daily';
import type { Day } from '../daily/day';
import { designNamed } from '../design/design';
import { makeId } from '../id/id';
import { LEVELS, type Grade } from '../deduce/level';
import { daySchema, isExercise, winSchema, type SavedGame, type Win } from '../play/saved-game';

const CATEGORIES = ['free', ...LEVELS, 'beyond-expert'] as const;

export type Category = Grade | 'free';

/** What the records need of a game that is won or removed, so that its file can stay shut. */
export const outcomeSchema = v.object({
  kind: v.optional(v.picklist(KINDS), 'classic'),
  size: sizeSchema,
  /** Null for games that set no record: exercises, half-solved boards, and those without exactly one solution. */
  category: v.nullable(v.picklist(CATEGORIES)),
  puzzleId: v.nullable(v.string()),
  daily: v.nullable(daySchema),
  warmUp: v.optional(v.boolean(), false),
  design: v.optional(v.string()),
  win: v.nullable(winSchema),
  found: v.array(solutionSchema),
});

export type Outcome = v.InferOutput<typeof outcomeSchema>;

export interface Times {
  readonly won: number;
  readonly bestMs: number;
  readonly averageMs: number;
  readonly latestMs: number;
}

export interface RecordLine {
  readonly kind: Kind;
  readonly size: number;
  readonly category: Category;
  readonly clean?: Times;
  readonly helped?: Times;
}

export interface DailyWin {
  readonly day: string;
  readonly warmUp: boolean;
  readonly onTheDay: boolean;
  readonly elapsedMs: number;
}

/** The first win of one of the journey's boards. */
export interface StepWin {
  readonly number: number;
  readonly elapsedMs: number;
  readonly helped: boolean;
}

export interface Records {
  readonly lines: readonly RecordLine[];
  readonly dailies: readonly DailyWin[];
  /** Oldest first. */
  readonly journey: readonly StepWin[];
  /** The names of the designs that have been won, oldest first. */
  readonly album: readonly string[];
  /** The journey's board that was played last, if that game is unfinished. */
  readonly unfinishedStep?: number;
}

type Won = Outcome & { readonly win: Win };

/** The win that a game puts on record. A second try has none, and neither has a game that was won in a file. */
export function countedWin({ source, win }: SavedGame): Win | null {
  return source.kind === 'retry' || win?.imported ? null : win;
}

export function outcomeOf(game: SavedGame): Outcome {
  const { source, puzzle, rating, design, found } = game;
  // A second try is no game of its puzzle, and is never resumed as one.
  const puzzleId = isEmpty(puzzle) || source.kind === 'retry' ? null : makeId(puzzle);
  const giveaway =
    isExercise(source) ||
    // These solve themselves, in a time that no true Easy puzzle could beat.
    stepWithId(puzzleId)?.chapter.technique === 'last-square' ||
    (source.kind === 'custom' && 2 * puzzle.queens.length >= puzzle.size);
  const grade = giveaway ? undefined : CATEGORIES.find((each) => each === rating);
  return {
    kind: kindOf(puzzle),
    size: puzzle.size,
    category: source.kind === 'free' ? 'free' : (grade ?? null),
    puzzleId,
    daily: source.kind === 'daily' ? source.day : null,
    warmUp: source.kind === 'daily' && source.warmUp === true,
    design,
    win: countedWin(game),
    found,
  };
}

/** `outcomes` come in the order in which they happened. */
export function recordsOf(outcomes: readonly Outcome[]): Records {
  const wins = outcomes.filter((outcome): outcome is Won => outcome.win !== null);
  const counted = firstWins(wins);
  const lines = groupBy(counted, ({ kind, size, category }) => `${kind} ${size} ${String(category)}`).flatMap(
    lineOf,
  );
  const rank = ({ category }: RecordLine): number => CATEGORIES.indexOf(category);
  return {
    lines: lines.sort(
      (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.size - b.size || rank(a) - rank(b),
    ),
    journey: counted.flatMap(({ puzzleId, win: { elapsedMs, helped } }) => {
      const step = stepWithId(puzzleId);
      return step ? { number: step.number, elapsedMs, helped } : [];
    }),
    album: albumOf(outcomes),
    dailies: groupBy(wins, ({ daily, warmUp }) => String([daily, warmUp])).flatMap(
      ([{ daily, warmUp, win }]) =>
        daily === null ? [] : [{ day: daily, warmUp, onTheDay: win.day === daily, elapsedMs: win.elapsedMs }],
    ),
  };
}

export function albumOf(outcomes: readonly Outcome[]): string[] {
  const won = new Set(outcomes.map(({ win, design }) => (win ? design : undefined)));
  return [...won].flatMap((name) => designNamed(name)?.name ?? []);
}

/** Each puzzle's first win. A free game opened from a file is a copy, and shares the moment of its win with the original. */
export function firstWins<Each extends Outcome>(outcomes: readonly Each[]): (Each & Won)[] {
  const wins = outcomes.filter((outcome): outcome is Each & Won => outcome.win !== null);
  return groupBy(wins, ({ puzzleId, win }) => puzzleId ?? win.at).map(([first]) => first);
}

/** Either of a day's puzzles keeps the streak, if it is won on the day. */
export function streaksIn({ dailies }: Records, today: Day): Streaks {
  return streaksOf(new Set(dailies.flatMap(({ day, onTheDay }) => (onTheDay ? day : []))), today);
}

/** The different solutions of one size that the player has found unaided. */
export function collectionOf(outcomes: readonly Outcome[], size: number): Solution[] {
  const found = outcomes.flatMap((outcome) => (outcome.size === size ? outcome.found : []));
  return groupBy(found, String).map(([solution]) => solution);
}

function lineOf(wins: readonly Won[]): RecordLine[] {
  const [{ kind, size, category }] = wins;
  const times = (helped: boolean): Times | undefined =>
    timesOf(wins.filter(({ win }) => win.helped === helped).map(({ win }) => win.elapsedMs));
  return category ? [{ kind, size, category, clean: times(false), helped: times(true) }] : [];
}

function timesOf(durations: readonly number[]): Times | undefined {
  if (durations.length === 0) return undefined;
  return {
    won: durations.length,
    bestMs: durations.reduce((best, each) => Math.min(best, each)),
    averageMs: durations.reduce((sum, each) => sum + each) / durations.length,
    latestMs: durations[durations.length - 1],
  };
}

/** Node 20 has no `Map.groupBy`. */
function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}
