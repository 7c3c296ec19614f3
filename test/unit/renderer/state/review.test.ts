import { restart, undo } from '@shared/play/game';
import { expect, test } from 'vitest';
import { saved } from '../../../support/games';
import { startPlaying } from '../../../support/playing';

const spec = { kind: 'regions', size: 6, level: 'easy' };

test('the timeline has each change with its time, undos too, across a relaunch, and ends at the win', async () => {
  const first = await startPlaying();
  first.opener.free(4);
  first.put('queen', 'a1');
  first.current.clock.reset(5000);
  first.current.change(undo);
  const app = await first.relaunch();
  app.solve();
  app.current.change(restart);
  const { moves, times } = app.store.games.current().timeline;
  expect(moves).toEqual([{ queen: [12] }, { empty: [12] }, ...[1, 7, 8, 14].map((at) => ({ queen: [at] }))]);
  expect(times.map((ms) => ms >= 5000)).toEqual([false, true, true, true, true, true]);
  const sent = app.ask.calls
    .filter(({ name }) => name === 'saveGame')
    .map(({ input }) => input.timeline.moves.length);
  expect(Math.max(...sent)).toBe(1);
});

test('Try it from here changes neither the win nor a record, and is never taken for the game', async () => {
  const app = await startPlaying();
  await app.opener.open({ spec });
  app.solve();
  const won = saved(app.current.game);
  const records = await app.answer('records');

  await app.opener.open({ retry: won.id, after: 2 });
  expect([app.current.attempt.queens.length, app.current.timed]).toEqual([2, false]);
  await app.answer('hint', app.current.attempt);
  await app.opener.open({ board: { puzzle: won.puzzle, queens: [], crosses: [] }, from: 'id' });
  expect(app.current.game).toMatchObject({ source: { kind: 'custom' }, moves: [] });

  await app.opener.open({ retry: won.id, after: 4 });
  app.solve();
  expect(app.current.status).toBe('solved');
  expect(await app.answer('records')).toEqual(records);
  expect(await app.store.games.wins()).toMatchObject([{ id: won.id }]);
  expect(app.store.games.load(won.id)).toMatchObject({ win: won.win, timeline: won.timeline, help: [] });
});

test('a second try is listed only once it is played, and winning it takes no other game off the list', async () => {
  const app = await startPlaying();
  await app.opener.open({ spec });
  app.solve();
  const { id, puzzle } = app.current.game;
  await app.opener.open({ board: { puzzle, queens: [], crosses: [] }, from: 'id' });
  app.put('cross', 'a1');
  const again = app.current.game.id;
  for (const after of [2, 3]) await app.opener.open({ retry: id, after });
  app.solve();
  expect((await app.answer('listGames', { count: 9, keep: [] })).games).toMatchObject([{ id: again }]);
});

test('the history has each puzzle once, the latest first, and no lesson, practice or free play', async () => {
  const app = await startPlaying();
  const ids = [];
  const practice = { technique: 'confined', kind: 'regions' };
  app.solve();
  for (const intent of [{ step: 1 }, { step: 4 }, { spec }, { practice }, { step: 12 }, { step: 12 }]) {
    await app.opener.open(intent);
    app.solve();
    ids.push(app.current.game.id);
  }
  const { wins, total } = await app.answer('history', 0);
  expect([total, wins.map(({ game }) => game.id)]).toEqual([3, [ids[4], ids[2], ids[1]]]);
  expect(await app.answer('charts')).toMatchObject([
    { level: 'easy', wins: [{ id: ids[2] }, { id: ids[4] }] },
  ]);
});
