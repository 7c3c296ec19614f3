import { emptyPosition } from '@shared/board/position';
import { undo } from '@shared/play/game';
import { streaksIn } from '@shared/records/records';
import { mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startPlaying } from '../../../support/playing';

const spec = { kind: 'regions', size: 6, level: 'easy' };

let path;
beforeEach(() => void (path = join(mkdtempSync(join(tmpdir(), 'queenside-')), 'Mine.queenside')));
afterEach(() => {
  vi.useRealTimers();
  rmSync(join(path, '..'), { recursive: true });
});

async function backUp(app) {
  app.dialogs.saveData = async (_call, _name, _filter, make) => writeFileSync(path, await make());
  await app.answer('backUp');
}

async function restore(app) {
  app.dialogs.open = async () => path;
  const summary = await app.answer('chooseBackup');
  return { ...summary, ...(await app.answer('restore')) };
}

async function filesOf({ store, folder }) {
  await store.folder.flush();
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.json'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

const listed = async (app) =>
  (await app.answer('listGames', { count: 9, keep: [] })).games.map(({ id }) => id);

test('wins, streaks, games, settings and counts from both sides count, and a second restore changes nothing', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const [old, fresh] = [await startPlaying(), await startPlaying()];
  for (const [app, date] of [
    [old, 10],
    [fresh, 11],
    [old, 12],
  ]) {
    vi.setSystemTime(new Date(2027, 2, date, 12));
    await app.opener.open({ daily: { day: `2027-03-${date}`, warmUp: true } });
    app.solve();
    await app.opener.open({ spec });
    app.put('cross', 'a1');
  }
  old.settings.choose({ theme: 'dark', boardColours: 'slate' });
  fresh.settings.choose({ boardColours: 'meadow' });
  old.editor.mark({ queen: [{ row: 0, col: 0 }] });
  fresh.editor.mark({ queen: [{ row: 1, col: 1 }] });
  old.counts.finished.keep({ position: emptyPosition(17), total: 95_815_104, prefixes: [], heat: [] });
  await backUp(old);

  const { preferences, ...restored } = await restore(fresh);
  expect(restored).toEqual({ name: 'Mine.queenside', madeOn: '2027-03-12', games: 4, wins: 2, changed: 4 });
  expect(streaksIn(await fresh.answer('records'), '2027-03-12').current).toBe(3);
  expect(await listed(fresh)).toHaveLength(3);
  expect(preferences).toMatchObject({
    theme: 'dark',
    boardColours: 'meadow',
    draft: { queens: [{ row: 0, col: 0 }], replaced: { queens: [{ row: 1, col: 1 }] } },
  });
  expect(fresh.counts.finished.get()).toMatchObject([{ total: 95_815_104 }]);

  const files = await filesOf(fresh);
  expect(await restore(fresh)).toMatchObject({ changed: 0 });
  expect(await filesOf(fresh)).toEqual(files);
});

/** Two machines with the same game, which neither has in play. */
async function withOneGame() {
  const [home, away] = [await startPlaying(), await startPlaying()];
  await home.opener.open({ spec });
  home.put('cross', 'a1');
  const { id } = home.current.game;
  home.opener.free(8);
  await backUp(home);
  await restore(away);
  return { home, away, id };
}

test('a game that was finished elsewhere takes the place of its beginning, and not the other way round', async () => {
  const { home, away, id } = await withOneGame();
  await away.opener.open({ stored: id });
  away.current.change(undo);
  away.solve();
  away.opener.free(8);
  expect(await restore(away)).toMatchObject({ changed: 0 });
  await backUp(away);
  await restore(home);
  expect(await listed(home)).toEqual([]);
  expect((await home.answer('history', 0)).wins).toMatchObject([{ id }]);
});

test('a game that went two ways is kept both ways, once', async () => {
  const { home, away, id } = await withOneGame();
  for (const [app, square] of [
    [home, 'b1'],
    [away, 'c1'],
  ]) {
    await app.opener.open({ stored: id });
    app.put('cross', square);
    app.opener.free(8);
  }
  await backUp(away);
  expect([(await restore(home)).changed, (await restore(home)).changed]).toEqual([1, 0]);
  const lastMoves = (await listed(home)).map((each) => home.store.games.load(each).moves.at(-1).cross[0]);
  expect(lastMoves.sort()).toEqual([31, 32]);

  for (const [from, to] of [
    [home, away],
    [away, home],
  ]) {
    await backUp(from);
    await restore(to);
    expect(await listed(to)).toHaveLength(2);
  }
});

test('later backups of a game that is in play here keep one copy of it up to date', async () => {
  const { home, away, id } = await withOneGame();
  for (const app of [home, away]) await app.opener.open({ stored: id });
  for (const square of ['b1', 'c1']) {
    away.put('cross', square);
    await backUp(away);
    await restore(home);
  }
  expect((await listed(home)).map((each) => home.store.games.load(each).cursor).sort()).toEqual([1, 3]);
});

test('a game that is listed on either side is listed', async () => {
  const { home, id } = await withOneGame();
  home.store.games.amend(id, (game) => ({ ...game, removed: true }));
  await restore(home);
  expect(await listed(home)).toEqual([id]);
});

test('a win whose file has gone is not undone by a backup from before it', async () => {
  const { home, id } = await withOneGame();
  await home.opener.open({ stored: id });
  home.solve();
  home.opener.free(8);
  await home.store.folder.flush();
  for (const end of ['json', 'json.bak']) rmSync(join(home.folder, `games/${id}.${end}`));
  await restore(home);
  expect((await home.answer('history', 0)).total).toBe(1);
});

test('a backup with many counts pushes out none of ours', async () => {
  const [old, fresh] = [await startPlaying(), await startPlaying()];
  const pinned = (row, col) => ({ ...emptyPosition(20), queens: [{ row, col }] });
  const keep = ({ counts }, position) => counts.finished.keep({ position, total: 1, prefixes: [], heat: [] });
  for (let at = 0; at < 50; at++) keep(old, pinned(at % 10, Math.floor(at / 10)));
  keep(fresh, pinned(19, 19));
  await backUp(old);
  await restore(fresh);
  expect(fresh.counts.finished.find({ position: pinned(19, 19) })).toBeDefined();
});

test('the game in play goes on as it is, and its win from elsewhere counts', async () => {
  const { home, away, id } = await withOneGame();
  await away.opener.open({ stored: id });
  away.solve();
  await backUp(away);
  await home.opener.open({ stored: id });
  await restore(home);
  home.put('cross', 'b1');
  expect(home.store.games.load(id)).toMatchObject({ win: null, cursor: 2 });
  expect((await home.answer('records')).lines).toMatchObject([{ clean: { won: 1 } }]);
});

test('help that was taken elsewhere is help here', async () => {
  const { home, away, id } = await withOneGame();
  await away.opener.open({ stored: id });
  await away.answer('check', away.current.attempt);
  await backUp(away);
  await home.opener.open({ stored: id });
  await restore(home);
  for (const game of [home.store.games.load(id), home.current.game])
    expect(game.help).toEqual([{ kind: 'check' }]);
});

test('a win whose file has gone travels too', async () => {
  const [old, fresh] = [await startPlaying(), await startPlaying()];
  old.solve();
  const { id } = old.current.game;
  old.opener.free(5);
  await old.store.folder.flush();
  for (const end of ['json', 'json.bak']) rmSync(join(old.folder, `games/${id}.${end}`));
  await backUp(old);
  expect(await restore(fresh)).toMatchObject({ games: 0, wins: 1 });
  expect(await fresh.answer('collection', 8)).toHaveLength(1);
});

const rewritten = (edit) => (bytes) => gzipSync(edit(gunzipSync(bytes).toString()));

test.each([
  ['cut short', (bytes) => bytes.subarray(0, -9), /damaged or incomplete/],
  ['changed in one bit', (bytes) => bytes.map((byte, at) => (at === 200 ? byte ^ 1 : byte)), /damaged/],
  [
    'wrong in its last game',
    rewritten((text) => text.replace(/"cursor":\d+(?![^]*"cursor")/, '"cursor":99')),
    /damaged/,
  ],
  ['newer', rewritten((text) => text.replaceAll(/"queenside":\d+/g, '"queenside":99')), /newer Queenside/],
  ['a text', () => '2 4 1 3', /not a Queenside backup/],
  ['another gzip', () => gzipSync('2 4 1 3'), /not a Queenside backup/],
  ['too large unpacked', () => Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20)))), /256 MB/],
])('a file that is %s is refused with its cause, and changes nothing', async (_, spoil, cause) => {
  const [old, fresh] = [await startPlaying(), await startPlaying()];
  old.solve();
  old.opener.free(5);
  old.put('queen', 'a1');
  await backUp(old);
  writeFileSync(path, spoil(readFileSync(path)));
  await expect(restore(fresh)).rejects.toThrow(cause);
  await expect(fresh.answer('restore')).rejects.toThrow('No backup');
  expect(await filesOf(fresh)).toEqual({});
});

test('a file past the limit is refused unread', async () => {
  writeFileSync(path, '');
  truncateSync(path, 2 ** 28 + 1);
  await expect(restore(await startPlaying())).rejects.toThrow('256 MB');
});
