import { wrap } from '@shared/stored/envelope';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freeGame, saved, withQueens } from '../../support/games';
import { writeGames } from '../../support/data-folder';
import { inApp } from '../in-app';
import { atMost, median, repeat } from '../measure.js';

const GAMES = 20_000;
const MOVES = 600_000;

function stock(folder) {
  const games = repeat(GAMES, (at) => ({ ...withQueens(freeGame(8, `game-${at}`), 0, 4), playedAt: at }));
  writeGames(folder, games);
  const moves = repeat(MOVES, (at) => ({ [at % 2 ? 'empty' : 'queen']: [(at >> 1) % 1024] }));
  writeFileSync(join(folder, 'long.queens'), wrap({ ...saved(freeGame(32, 'long')), moves, cursor: MOVES }));
}

async function* measure(app, folder) {
  const time = (name, input) =>
    app.page.evaluate(
      async ([name, input]) => {
        const started = performance.now();
        const reply = await window.queenside.ask(-1, name, input);
        if (!reply.ok) throw new Error(reply.error);
        return performance.now() - started;
      },
      [name, input],
    );
  const among = `among ${GAMES.toLocaleString('en')} unfinished games`;
  yield atMost(`a launch's first list ${among}`, await time('listGames', { count: 5, keep: [] }), 300);
  for (const [what, ...request] of [
    ['a later list', 'listGames', { count: 5, keep: [] }],
    ['the records', 'records'],
  ]) {
    const times = [];
    while (times.length < 9) times.push(await time(...request));
    yield atMost(`${what} ${among}, median`, median(times), 50);
  }

  await app.choosePath(join(folder, 'long.queens'));
  const started = performance.now();
  await app.menu('open');
  await app.cell('af32').waitFor();
  yield atMost(`opening a game of ${MOVES.toLocaleString('en')} moves`, performance.now() - started, 2000);
}

export default () => inApp(measure, stock);
