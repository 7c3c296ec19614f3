import { localDay } from '@shared/daily/day';
import { generate } from '@shared/generate/generate';
import { walkThrough } from '@shared/journey/walk';
import { apply } from '@shared/play/game';
import { moveOf } from '@shared/play/move';
import { noteChange } from '@shared/play/timeline';
import { noteWin } from '@shared/play/win';
import { wrap } from '@shared/stored/envelope';
import { summaryOf } from '@shared/library/summary';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freeGame, puzzleGame, saved, withQueens } from './games';

export const writeData = (folder, name, data) =>
  writeFileSync(join(folder, 'data', `${name}.json`), wrap(data));

/** Gives an app's folder these games and their index. */
export function writeGames(folder, games) {
  mkdirSync(join(folder, 'data/games'), { recursive: true });
  for (const game of games) writeData(folder, `games/${game.id}`, saved(game));
  writeData(folder, 'records', Object.fromEntries(games.map((game) => [game.id, summaryOf(game)])));
}

/** A puzzle won by following its hints, with `thinkMs(hint)` before each move. */
export function wonByPatterns(puzzle, id, { at, thinkMs, ...facts }) {
  let game = { ...puzzleGame(puzzle, id), playedAt: at, ...facts };
  for (const { hint } of walkThrough(puzzle)) {
    const before = { ...game, elapsedMs: game.elapsedMs + thinkMs(hint) };
    const move = moveOf({ [hint.action === 'cross' ? 'cross' : 'queen']: hint.squares }, puzzle.size);
    game = noteChange(before, noteWin(apply(before, move), { at, day: localDay(new Date(at)) }));
  }
  return game;
}

/** Six Hard wins, each stalled on Two into two, and some unfinished games. */
export function writePast(folder, unfinished = 0) {
  const wins = Array.from({ length: 6 }, (_, at) =>
    wonByPatterns(
      generate({ kind: 'no-touching', size: 7, level: 'hard', seed: `${at}` }).value.position,
      `won-${at}`,
      {
        at: Date.UTC(2027, 0, at + 1, 12),
        rating: 'hard',
        thinkMs: (hint) => (hint.pattern?.technique === 'two-into-two' ? 71_000 : 1000),
      },
    ),
  );
  const begun = Array.from({ length: unfinished }, (_, at) => withQueens(freeGame(8, `game-${at}`), 0));
  writeGames(folder, [...begun, ...wins]);
}
