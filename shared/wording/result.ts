import { kindOf } from '../board/rules';
import { listOf, plural } from '../words';
import { clockText } from '../play/clock';
import type { Game } from '../play/game';
import { dailyName, dayName, gameDetail } from './game-name';
import { outcomeOf, streaksIn, type Records } from '../records/records';
import { HELP_KINDS, type Help, type SavedGame, type Win } from '../play/saved-game';
import { statusOf } from '../play/win';

// A win in words.

export type WonGame = SavedGame & { readonly win: Win };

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

export function helpText({ win, help }: WonGame): string {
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

/** A daily's result for a friend, which a replay does not have. It says nothing of where any queen stands. */
export function shareText(game: WonGame, records: Records): string | undefined {
  const { source, puzzle, rating, win } = game;
  if (source.kind !== 'daily' || win.imported) return undefined;
  const first = records.dailies.find(
    ({ day, warmUp }) => day === source.day && warmUp === Boolean(source.warmUp),
  );
  if (first?.elapsedMs !== win.elapsedMs) return undefined;
  const streak = streakOf(game, records);
  return [
    `Queenside ${dailyName(source)}, ${dayName(source.day, 'full')}`,
    gameDetail(puzzle, rating),
    `👑 ${clockText(win.elapsedMs)}, ${win.helped ? helpText(game) : 'with no help'}`,
    ...(streak > 1 ? [`🔥 ${streak} day streak`] : []),
  ].join('\n');
}
