import { regionColours, type Colour } from '../board/colours';
import { isEmpty } from '../board/position';
import { makeFullId } from '../id/id';
import type { PastWin } from '../records/history';
import { kindOf } from '../board/rules';
import { listOf, plural } from '../words';
import { clockText } from '../play/clock';
import type { Game } from '../play/game';
import { dailyName, dayName, detailOf, gameDetail, gameName } from './game-name';
import { outcomeOf, streaksIn, type Records } from '../records/records';
import { HELP_KINDS, isExercise, type Help, type Win } from '../play/saved-game';
import { statusOf } from '../play/win';

// A win in words.

export type WonGame = Game & { readonly win: Win };

/** The game, if the board on show is the player's own solution in a game that has been won. */
export function asWon(game: Game): WonGame | undefined {
  return game.win && statusOf(game) === 'solved' ? { ...game, win: game.win } : undefined;
}

const HELP_NAMES: Record<Help['kind'], (times: number) => string> = {
  hint: (times) => plural(times, 'hint'),
  check: () => 'Check',
  rewind: () => 'Rewind',
  solution: () => 'a shown solution',
  answer: () => 'a look at the answer',
  'head-start': () => 'a head start',
  earlier: () => 'help in another game of this puzzle',
  other: () => 'other help',
};

export function helpText({ win, help }: Pick<WonGame, 'win' | 'help'>): string {
  if (!win.helped) return 'all on your own';
  if (help.every(({ kind }) => kind === 'other')) return 'with help';
  const taken = HELP_KINDS.flatMap((kind) => {
    const times = help.filter((each) => each.kind === kind).length;
    return times > 0 ? HELP_NAMES[kind](times) : [];
  });
  return `with ${listOf(taken)}`;
}

/** How the win stands among the player's own on such boards, with help or without, if it counts among them. */
export function comparisonText(game: WonGame, { lines }: Records): string | undefined {
  const { win, puzzle } = game;
  const { category } = outcomeOf(game);
  const line = lines.find(
    (each) => each.kind === kindOf(puzzle) && each.size === puzzle.size && each.category === category,
  );
  const times = win.helped ? line?.helped : line?.clean;
  if (!category || win.imported) return undefined;
  if (times?.latestMs !== win.elapsedMs)
    return 'You had won this puzzle before, and only the first win counts.';
  if (win.helped) return line?.clean && `Your best on your own is ${clockText(line.clean.bestMs)}.`;
  if (times.won === 1) return 'Your first on a board like this: now there is a time to beat.';
  const average = clockText((times.averageMs * times.won - win.elapsedMs) / (times.won - 1));
  return times.bestMs === win.elapsedMs
    ? `Your best time yet! Your average was ${average}.`
    : `Your best is ${clockText(times.bestMs)}, and your average was ${average}.`;
}

/** The streak that a daily's win has kept. A past day's puzzle keeps none. */
export function streakOf({ source, win }: WonGame, records: Records): number {
  return source.kind === 'daily' && source.day === win.day && !win.imported
    ? streaksIn(records, win.day).current
    : 0;
}

/** "Regions · 8 × 8 · Hard, 4 Jan, 2:12 with help". */
export function winName({ kind, size, level, day, elapsedMs, helped }: PastWin): string {
  const time = `${clockText(elapsedMs)}${helped ? ' with help' : ''}`;
  return `${detailOf(kind, size, level ?? null)}, ${dayName(day, 'short')}, ${time}`;
}

/** By name, since pale colours are all nearest to white or to blue. */
const SQUARES: [square: string, ...colours: Colour[]][] = [
  ['🟥', 'red', 'pink'],
  ['🟧', 'orange', 'peach', 'rust'],
  ['🟨', 'yellow', 'gold', 'sand'],
  ['🟩', 'green', 'lime', 'olive', 'mint', 'jade'],
  ['🟦', 'blue', 'teal', 'cyan', 'indigo', 'azure'],
  ['🟪', 'purple', 'magenta', 'lilac', 'plum'],
  ['🟫', 'brown'],
  ['⬜', 'white', 'grey'],
  ['⬛', 'slate'],
];

/** A square for each region, in the order in which the player's queens fell. */
function regionLine({ puzzle, marks }: Game): string[] {
  const { regions } = puzzle;
  if (!regions) return [];
  const colours = [...marks].flatMap(([index, mark]) =>
    mark === 'queen' ? (regionColours(puzzle).get(regions.map[index]) as Colour) : [],
  );
  return [colours.map((colour) => SQUARES.find((names) => names.includes(colour))?.[0]).join('')];
}

/** A puzzle's result for a friend, which a daily's replay does not have. It says nothing of where any queen stands. */
export function shareText(game: WonGame, records: Records): string | undefined {
  const { source, puzzle, rating, win } = game;
  if (win.imported || isEmpty(puzzle) || isExercise(source)) return undefined;
  const daily = source.kind === 'daily' ? source : undefined;
  const first = records.dailies.find(
    ({ day, warmUp }) => day === daily?.day && warmUp === Boolean(daily.warmUp),
  );
  if (daily && first?.elapsedMs !== win.elapsedMs) return undefined;
  const streak = streakOf(game, records);
  return [
    daily ? `Queenside ${dailyName(daily)}, ${dayName(daily.day, 'full')}` : `Queenside: ${gameName(source)}`,
    gameDetail(puzzle, rating),
    `👑 ${clockText(win.elapsedMs)}, ${win.helped ? helpText(game) : 'with no help'}`,
    ...regionLine(game),
    ...(streak > 1 ? [`🔥 ${streak} day streak`] : []),
    // Everyone has the daily. Any other puzzle travels with its result.
    ...(daily ? [] : [makeFullId(puzzle)]),
  ].join('\n');
}
