import { freshAttempt } from '@shared/board/attempt';
import { dailyRequest } from '@shared/daily/daily';
import { generate } from '@shared/generate/generate';
import { streaksIn } from '@shared/records/records';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { saved } from '../../../support/games';
import { startPlaying } from '../../../support/playing';

const daily = { day: '2027-03-10', warmUp: true };
const board = freshAttempt(generate(dailyRequest(daily)).value.position);

const setClock = (day, hour, minute = 0) => vi.setSystemTime(new Date(2027, 2, day, hour, minute));
const winsOf = async (app) => (await app.answer('records')).dailies;
const listed = async (app) => (await app.answer('listGames', { count: 9, keep: [] })).games;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  setClock(10, 12);
});
afterEach(() => vi.useRealTimers());

test.each([
  ['Play on its card', (app) => app.opener.open({ daily })],
  ['its card, from another game', (app) => (app.opener.free(5), app.opener.open({ daily }))],
  ['the list of games', (app) => app.opener.open({ stored: app.current.game.id })],
  ['just playing on', () => {}],
])('a daily that was begun early by its ID counts on its day, taken up by %s', async (_, takeUp) => {
  const app = await startPlaying();
  setClock(9, 12);
  await app.opener.open({ board, from: 'id' });
  app.put('cross', 'a1');
  const { id } = app.current.game;
  setClock(10, 12);
  await takeUp(app);
  app.solve();
  expect(await winsOf(app)).toMatchObject([{ ...daily, onTheDay: true }]);
  expect(app.current.game).toMatchObject({ id, source: { kind: 'daily', ...daily } });
  expect(await app.answer('dailyGame', daily)).toMatchObject({ id });
});

test('a past daily that was begun by its ID is ticked when it is taken up in the calendar', async () => {
  const app = await startPlaying();
  setClock(20, 12);
  await app.opener.open({ board, from: 'id' });
  app.put('cross', 'a1');
  await app.opener.open({ daily });
  app.solve();
  expect(await winsOf(app)).toMatchObject([{ ...daily, onTheDay: false }]);
});

test('a daily that is won in a copy shows that copy, and is unfinished no longer', async () => {
  const app = await startPlaying();
  app.put('queen', 'a1');
  await app.opener.open({ daily });
  app.put('cross', 'a1');
  const file = saved(app.current.game);
  app.put('cross', 'b1');
  await app.opener.open({ file });
  app.solve();
  app.opener.free(8);
  expect(await listed(app)).toMatchObject([{ source: { kind: 'free' } }]);
  await app.opener.open({ daily });
  expect(app.current.status).toBe('solved');
});

test("a friend's half-played file does not take the place of my daily", async () => {
  const [friend, me] = [await startPlaying(), await startPlaying()];
  for (const app of [friend, me]) await app.opener.open({ daily });
  const { id } = me.current.game;
  friend.put('cross', 'a1');
  setClock(10, 13);
  await me.opener.open({ file: saved(friend.current.game) });
  setClock(10, 14);
  me.put('cross', 'b1');
  expect(await me.answer('dailyGame', daily)).toMatchObject({ id });
});

test('a replay that is won does not take the place of the first win', async () => {
  const app = await startPlaying();
  await app.opener.open({ daily });
  app.solve();
  const { id } = app.current.game;
  await app.opener.open({ board, from: 'id' });
  setClock(10, 13);
  app.solve();
  expect(await app.answer('dailyGame', daily)).toMatchObject({ id });
});

test.each([
  { begun: [10, 23, 58], won: [11, 0, 1], streak: 1 },
  { begun: [10, 9, 0], won: [11, 0, 59], streak: 1 },
  { begun: [10, 23, 58], won: [11, 1, 0], streak: 0 },
  { begun: [11, 0, 1], won: [11, 0, 5], streak: 0 },
])('a daily begun at $begun and won at $won makes a streak of $streak', async ({ begun, won, streak }) => {
  const before = await startPlaying();
  setClock(...begun);
  await before.opener.open({ daily });
  setClock(...won);
  const app = await before.relaunch();
  app.solve();
  expect(streaksIn(await app.answer('records'), '2027-03-11').current).toBe(streak);
});

test('my own file of a daily keeps the hour after midnight', async () => {
  const app = await startPlaying();
  await app.opener.open({ daily });
  app.put('cross', 'a1');
  const file = saved(app.current.game);
  app.put('cross', 'b1');
  setClock(11, 0, 30);
  await app.opener.open({ file });
  app.solve();
  expect(await winsOf(app)).toMatchObject([{ ...daily, onTheDay: true }]);
});

test('a past daily that I have begun is still that daily when it is opened from a file', async () => {
  const app = await startPlaying();
  await app.opener.open({ daily });
  app.put('cross', 'a1');
  const file = saved(app.current.game);
  app.put('cross', 'b1');
  setClock(20, 12);
  await app.opener.open({ file });
  expect(app.current.game.source).toMatchObject({ kind: 'daily', ...daily });
});

test('a day has no game to draw until it is opened, and a paused one says so', async () => {
  const app = await startPlaying();
  expect(await app.answer('dailyGame', daily)).toBeUndefined();
  await app.opener.open({ daily });
  app.current.togglePause();
  expect(await app.answer('dailyGame', daily)).toMatchObject({ paused: true });
  expect(await app.answer('dailyGame', { ...daily, warmUp: false })).toBeUndefined();
});

test('a day keeps the puzzle that was opened, whatever the generator gives later', async () => {
  const app = await startPlaying();
  const other = generate({ ...dailyRequest(daily), seed: 'an older generator' }).value.position;
  app.current.open({
    ...saved(app.current.game),
    id: 'daily',
    source: { kind: 'daily', ...daily },
    puzzle: other,
  });
  app.opener.free(8);
  await app.opener.open({ daily });
  expect(app.current.puzzle).toEqual(other);
});

test('an earlier file of my game brings back neither time nor a clean record', async () => {
  const app = await startPlaying();
  await app.opener.open({ daily });
  app.put('cross', 'a1');
  const file = saved(app.current.game);
  app.current.clock.reset(90_000);
  app.put('cross', 'b1');
  await app.answer('check', app.current.attempt);
  await app.opener.open({ file });
  expect(app.current.game).toMatchObject({ cursor: 1, help: [{ kind: 'check' }] });
  expect(app.current.game.elapsedMs).toBeGreaterThanOrEqual(90_000);
});

test('a daily that was begun early is named as one when it is taken from the list on its day', async () => {
  const app = await startPlaying();
  setClock(9, 12);
  await app.opener.open({ board, from: 'id' });
  const { id, source } = app.current.game;
  app.opener.free(5);
  setClock(10, 12);
  await app.opener.open({ stored: id });
  expect([source.kind, app.current.game.source.kind]).toEqual(['custom', 'daily']);
});

test("a friend's file of yesterday's daily does not bring their hour after midnight", async () => {
  const [friend, me] = [await startPlaying(), await startPlaying()];
  await friend.opener.open({ daily });
  friend.put('cross', 'a1');
  setClock(11, 0, 10);
  await me.opener.open({ daily });
  await me.opener.open({ file: saved(friend.current.game) });
  me.solve();
  expect(await winsOf(me)).toMatchObject([{ ...daily, onTheDay: false }]);
});
