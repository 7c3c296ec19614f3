import * as v from 'valibot';
import { isEmpty, type Solution } from '../board/position';
import { sizeSchema, solutionSchema } from '../board/schema';
import { makeId } from '../puzzle/id';
import { LEVELS, type Grade } from '../puzzle/level';
import { daySchema, winSchema, type SavedGame } from './saved-game';

const CATEGORIES = ['free', ...LEVELS, 'beyond-expert'] as const;

export type Category = Grade | 'free';

/** What the records need of a game that is won or removed, so that its file can stay shut. */
export const outcomeSchema = v.object({
  size: sizeSchema,
  /** Null for games that set no record: lessons, half-solved boards, and those without exactly one solution. */
  category: v.nullable(v.picklist(CATEGORIES)),
  puzzleId: v.nullable(v.string()),
  daily: v.nullable(daySchema),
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
  readonly size: number;
  readonly category: Category;
  readonly clean?: Times;
  readonly helped?: Times;
}

export interface DailyWin {
  readonly day: string;
  readonly onTheDay: boolean;
}

export interface Records {
  readonly lines: readonly RecordLine[];
  readonly dailies: readonly DailyWin[];
}

type Won = Outcome & { readonly win: NonNullable<Outcome['win']> };

export function outcomeOf({ source, puzzle, rating, win, found }: SavedGame): Outcome {
  const giveaway =
    source.kind === 'lesson' || (source.kind === 'custom' && 2 * puzzle.queens.length >= puzzle.size);
  const grade = giveaway ? undefined : CATEGORIES.find((each) => each === rating);
  return {
    size: puzzle.size,
    category: source.kind === 'free' ? 'free' : (grade ?? null),
    puzzleId: isEmpty(puzzle) ? null : makeId(puzzle),
    daily: source.kind === 'daily' ? source.day : null,
    win: win?.imported ? null : win,
    found,
  };
}

/** `outcomes` come in the order in which they happened. */
export function recordsOf(outcomes: readonly Outcome[]): Records {
  const wins = outcomes.filter((outcome): outcome is Won => outcome.win !== null);
  // A free game opened from a file is a copy, and shares the moment of its win with the original.
  const counted = groupBy(wins, ({ puzzleId, win }) => puzzleId ?? win.at).map(([first]) => first);
  const lines = groupBy(counted, ({ size, category }) => `${size} ${String(category)}`).flatMap(lineOf);
  const rank = ({ category }: RecordLine): number => CATEGORIES.indexOf(category);
  return {
    lines: lines.sort((a, b) => a.size - b.size || rank(a) - rank(b)),
    dailies: groupBy(wins, ({ daily }) => daily).flatMap(([{ daily, win }]) =>
      daily === null ? [] : [{ day: daily, onTheDay: win.day === daily }],
    ),
  };
}

/** The different solutions of one size that the player has found unaided. */
export function collectionOf(outcomes: readonly Outcome[], size: number): Solution[] {
  const found = outcomes.flatMap((outcome) => (outcome.size === size ? outcome.found : []));
  return groupBy(found, String).map(([solution]) => solution);
}

function lineOf(wins: readonly Won[]): RecordLine[] {
  const [{ size, category }] = wins;
  const times = (helped: boolean): Times | undefined =>
    timesOf(wins.filter(({ win }) => win.helped === helped).map(({ win }) => win.elapsedMs));
  return category ? [{ size, category, clean: times(false), helped: times(true) }] : [];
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
