import { wrap } from '@shared/stored/envelope';
import { summaryOf } from '@shared/library/summary';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { saved } from '../support/games';

export const writeData = (folder, name, data) =>
  writeFileSync(join(folder, 'data', `${name}.json`), wrap(data));

/** Gives an app's folder these games and their index. */
export function writeGames(folder, games) {
  mkdirSync(join(folder, 'data/games'), { recursive: true });
  for (const game of games) writeData(folder, `games/${game.id}`, saved(game));
  writeData(folder, 'records', Object.fromEntries(games.map((game) => [game.id, summaryOf(game)])));
}
