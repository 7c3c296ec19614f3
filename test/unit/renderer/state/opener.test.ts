import { restart } from '@shared/play/game';
import { makeGameFile, parseGameFile } from '@shared/exchange/game-file';
import { isOwnFile } from '@shared/library/file-copy';
import { streaksIn } from '@shared/records/records';
import { makeId, parseId } from '@shared/id/id';
import { beforeAll, expect, test, vi } from 'vitest';
import { saved } from '../../../support/games';
import { settled, startPlaying } from '../../../support/playing';

const ORDER = { kind: 'regions', size: 6, level: 'easy' };
const fileOf = ({ current }) => parseGameFile(makeGameFile(saved(current.game))).value;
const byId = ({ opener }, puzzle) =>
  opener.open({
    board: { puzzle: parseId(makeId(puzzle)).value, queens: [], crosses: [] },
    from: 'text',
    title: 'Shared',
  });
const streak = async (app) => streaksIn(await app.answer('records'), app.dailies.today).current;

// On some days the warm-up blocks the squares that these tests use.
beforeAll(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 2, 10, 12), shouldAdvanceTime: true });
  return () => vi.useRealTimers();
});

async function onWarmUp() {
  const app = await startPlaying();
  await app.opener.open({ daily: { day: app.dailies.today, warmUp: true } });
  return app;
}

test("someone else's won file sets no record and no streak, even if a queen is put back", async () => {
  const friend = await onWarmUp();
  friend.solve();
  expect(await streak(friend)).toBe(1);

  const me = await startPlaying();
  await me.opener.open({ file: fileOf(friend) });
  const [queen] = me.current.attempt.queens;
  me.current.mark({ empty: [queen] });
  me.current.mark({ queen: [queen] });
  expect(await me.answer('records')).toMatchObject({ lines: [], dailies: [] });
});

test("someone else's answer is help in my own game of that puzzle, which I can still win for the day", async () => {
  const [friend, me] = [await onWarmUp(), await onWarmUp()];
  friend.solve();
  await me.opener.open({ file: fileOf(friend) });
  await me.opener.open({ daily: { day: me.dailies.today, warmUp: true } });
  expect(me.current.attempt.queens).toEqual([]);
  me.solve();
  expect(me.current.game.win.helped).toBe(true);
  expect(await streak(me)).toBe(1);
});

test("someone else's free play adds nothing to my collection", async () => {
  const [friend, me] = [await startPlaying(), await startPlaying()];
  friend.solve();
  await me.opener.open({ file: fileOf(friend) });
  expect(await friend.answer('collection', 8)).toHaveLength(1);
  expect(await me.answer('collection', 8)).toEqual([]);
});

test('opening a file twice makes one game, and never overwrites later moves', async () => {
  const app = await startPlaying();
  app.put('queen', 'a8');
  const [file, original] = [fileOf(app), app.current.game.id];
  app.put('queen', 'e7');
  await app.opener.open({ file });
  const copy = app.current.game.id;
  app.opener.free(5);
  await app.opener.open({ file });
  expect(app.current.game.id).toBe(copy);
  expect(copy).not.toBe(original);
  expect(app.store.games.load(original).moves).toHaveLength(2);
});

test('help in a copy of a game is help in the game itself', async () => {
  const app = await startPlaying();
  await app.opener.open({ spec: ORDER });
  app.put('cross', 'a1');
  const [file, { id }] = [fileOf(app), app.current.game];
  app.current.change(restart);
  await app.opener.open({ file });
  app.assistant.showSolution();
  await settled();
  await app.opener.open({ stored: id });
  app.solve();
  expect(app.current.game).toMatchObject({ id, win: { helped: true } });
});

test("a classmate's copy of a file that we both opened is not taken for mine", async () => {
  const [teacher, friend, me] = [await startPlaying(), await startPlaying(), await startPlaying()];
  teacher.put('queen', 'a8');
  for (const pupil of [friend, me]) await pupil.opener.open({ file: fileOf(teacher) });
  me.put('cross', 'a1');
  const mine = fileOf(me);
  me.put('cross', 'b1');
  friend.put('queen', 'e7');
  expect(isOwnFile(mine, me.current.game)).toBe(true);
  expect(isOwnFile(fileOf(friend), me.current.game)).toBe(false);
});

test('my own earlier file of the daily is no help', async () => {
  const app = await onWarmUp();
  app.put('cross', 'a1');
  const file = fileOf(app);
  app.put('cross', 'b1');
  await app.opener.open({ file });
  expect(app.current.game).toMatchObject({ cursor: 1, help: [] });
});

test('a file with no moves leads to my game of its puzzle, and not to a fresh clock', async () => {
  const [friend, me] = [await startPlaying(), await startPlaying()];
  await friend.opener.open({ spec: ORDER });
  await byId(me, friend.current.puzzle);
  me.put('cross', 'a1');
  const { id } = me.current.game;
  await me.opener.open({ file: fileOf(friend) });
  expect(me.current.game.id).toBe(id);
});

test('two quick presses of Play make one game', async () => {
  const app = await startPlaying();
  const puzzle = { size: 5, queens: [], blocked: [{ row: 0, col: 0 }] };
  await Promise.all([byId(app, puzzle), byId(app, puzzle)]);
  const ids = app.ask.calls.filter(({ name }) => name === 'saveGame').map(({ input }) => input.facts.id);
  expect(new Set(ids).size).toBe(1);
});

test.each([
  ['its ID', (me, friend) => byId(me, friend.current.puzzle)],
  ['a file', (me, friend) => me.opener.open({ file: fileOf(friend) })],
])("today's puzzle counts for the day when it is opened by %s", async (_, open) => {
  const [friend, me] = [await onWarmUp(), await startPlaying()];
  await open(me, friend);
  me.solve();
  expect(me.current.game.win.helped).toBe(false);
  expect(await streak(me)).toBe(1);
});

test("a file that only claims to be today's puzzle does not count for the day", async () => {
  const [friend, me] = [await startPlaying(), await startPlaying()];
  await friend.opener.open({ spec: ORDER });
  await me.opener.open({ file: { ...fileOf(friend), source: { kind: 'daily', day: me.dailies.today } } });
  me.solve();
  expect(await streak(me)).toBe(0);
});

test("a puzzle's ID leads back to its unfinished game, and after a win to a new one", async () => {
  const app = await startPlaying();
  await app.opener.open({ spec: ORDER });
  const { id, puzzle } = app.current.game;
  app.put('cross', 'a1');
  app.opener.free(8);
  await byId(app, puzzle);
  expect(app.current.game.id).toBe(id);
  app.current.change(restart);
  app.solve();
  await byId(app, puzzle);
  expect(app.current.game).toMatchObject({ moves: [], win: null });
});

test('the next puzzle is ready before it is asked for, unless another sort is wanted', async () => {
  const app = await startPlaying();
  await app.opener.open({ spec: ORDER });
  await settled();
  const first = makeId(app.current.puzzle);
  const made = () => app.workers.jobs.filter((name) => name === 'generate').length;
  expect(made()).toBe(2);
  await app.opener.next();
  await settled();
  expect(made()).toBe(3);
  expect(makeId(app.current.puzzle)).not.toBe(first);
  await settled();
  await app.opener.open({ spec: { ...ORDER, kind: 'no-touching' } });
  expect(app.current.puzzle.regions.kind).toBe('no-touching');
});

test('a failure leaves the game as it was, and says why', async () => {
  const app = await startPlaying({ generate: () => Promise.reject(new Error('No luck.')) });
  const { id } = app.current.game;
  await app.opener.open({ spec: ORDER });
  expect(app.current.game.id).toBe(id);
  expect(app.shell.notices).toEqual([{ text: 'No luck.', tone: 'warning', about: 'opening' }]);
  app.shell.warn('The settings were damaged.');
  app.opener.free(5);
  expect(app.shell.notices.map(({ text }) => text)).toEqual(['The settings were damaged.']);
});

test('opening a file again leaves the moves that were made in its copy', async () => {
  const [friend, me] = [await startPlaying(), await startPlaying()];
  friend.put('queen', 'a8');
  await me.opener.open({ file: fileOf(friend) });
  me.put('queen', 'e7');
  const { id } = me.current.game;
  me.opener.free(5);
  await me.opener.open({ file: fileOf(friend) });
  expect(me.current.game.moves).toHaveLength(1);
  expect(me.store.games.load(id).moves).toHaveLength(2);
});

test("a puzzle's ID does not lead to someone else's win, even once that board is cleared", async () => {
  const [friend, me] = [await startPlaying(), await startPlaying()];
  await friend.opener.open({ spec: ORDER });
  friend.solve();
  await me.opener.open({ file: fileOf(friend) });
  me.current.change(restart);
  await byId(me, friend.current.puzzle);
  me.solve();
  expect((await me.answer('records')).lines).toMatchObject([{ helped: { won: 1 } }]);
});
