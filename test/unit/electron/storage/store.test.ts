import { undo } from '@shared/game/game';
import { updateBetween } from '@shared/game/game-update';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openStore } from '../../../../electron/storage/store';
import { drawn } from '../../../support/boards';
import { freeGame, puzzleGame, saved, withQueens, won } from '../../../support/games';

let root, notices, troubles, opened;

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'queenside-'));
  [notices, troubles, opened] = [[], [], []];
});
afterEach(async () => {
  for (const store of opened) await store.folder.flush();
  rmSync(root, { recursive: true });
});

function open() {
  opened.push(
    openStore(root, { onNotice: (text) => notices.push(text), onTrouble: (error) => troubles.push(error) }),
  );
  return opened.at(-1);
}

async function play(...games) {
  const store = open();
  for (const game of games) store.games.save(updateBetween(undefined, game));
  await store.folder.flush();
  return store;
}

const file = (name) => join(root, name);
const shelf = async (store) => (await store.games.unfinished()).map(({ id }) => id);
const A = { ...withQueens(freeGame(8, 'a'), 0, 4), playedAt: 1 };
const B = { ...withQueens(freeGame(6, 'b'), 1), playedAt: 2 };
const WON = won(freeGame(4, 'won'), [1, 3, 0, 2]);

test('the game saved last is the one that reopens', async () => {
  await play(A, B);
  expect(open().games.current()).toEqual(saved(B));
  expect(notices).toEqual([]);
});

test('the shelf lists unfinished games, latest first, and no won or untouched one', async () => {
  await play(A, freeGame(9, 'untouched'), WON, B, freeGame(5, 'blank'));
  expect(await shelf(open())).toEqual(['b', 'a']);
  expect(existsSync(file('games/untouched.json'))).toBe(false);
});

test('a game played on after its win is listed again, and keeps its record', async () => {
  await play(WON, undo(WON), A);
  const store = open();
  expect(await shelf(store)).toEqual(['a', 'won']);
  expect(await store.games.outcomes()).toMatchObject([{ found: [[1, 3, 0, 2]] }]);
});

test('an untouched daily puzzle is kept, though not listed', async () => {
  const daily = puzzleGame(drawn('#.', '..'), 'daily-2027-01-02', { kind: 'daily', day: '2027-01-02' });
  await play(daily, A);
  expect(open().games.load(daily.id).puzzle).toEqual(daily.puzzle);
  expect(await shelf(open())).toEqual(['a']);
});

test('a removed game can be put back', async () => {
  const store = await play(A, B);
  store.games.setRemoved('a', true);
  expect(await shelf(store)).toEqual(['b']);
  await store.folder.flush();
  const later = open();
  later.games.setRemoved('a', false);
  expect(await shelf(later)).toEqual(['b', 'a']);
});

describe.each([
  ['truncated', (text) => text.slice(0, 40)],
  ['empty', () => ''],
  ['garbage', () => '\0\xff\x01 garbage'],
  ['the wrong shape', () => '{"queenside":1,"data":[1]}'],
])('a file that is %s', (_, damage) => {
  function spoil(name) {
    const text = damage(readFileSync(file(name), 'utf8'));
    writeFileSync(file(name), text);
    return text;
  }

  test('is set aside, and the last good copy is used', async () => {
    await play(A);
    const damaged = spoil('games/a.json');
    const store = open();
    expect(store.games.current()).toEqual(saved(A));
    await store.folder.flush();
    const aside = readdirSync(file('games')).filter((name) => name.includes('damaged'));
    expect(aside.map((name) => readFileSync(file(`games/${name}`), 'utf8'))).toEqual([damaged]);
    expect(open().games.current()).toEqual(saved(A));
    expect(notices).toEqual([
      'A saved game was damaged, and has been set aside. The last good copy is in use.',
    ]);
  });

  test('costs no other game or record, even with its copy gone too', async () => {
    await play(WON, B, A);
    ['games/a.json', 'games/a.json.bak', 'records.json', 'records.json.bak'].forEach(spoil);
    const store = open();
    expect(store.games.current()).toBeUndefined();
    expect(await shelf(store)).toEqual(['b']);
    expect(await store.games.outcomes()).toMatchObject([{ size: 4, found: [[1, 3, 0, 2]] }]);
    expect(notices).toHaveLength(2);
  });
});

test('files from a newer version are left untouched, with a message each', async () => {
  await play(A);
  const newer = '{"queenside":99,"data":"from the future"}';
  const names = ['games/a.json', 'preferences.json'];
  for (const name of names) writeFileSync(file(name), newer);
  const store = await play(B, A);
  store.preferences.set({ ...store.preferences.get(), theme: 'dark' });
  await store.folder.flush();
  expect(names.map((name) => readFileSync(file(name), 'utf8'))).toEqual([newer, newer]);
  expect(notices).toEqual([
    expect.stringMatching(/game is from a newer/),
    expect.stringMatching(/settings.* newer/),
  ]);
});

test('a file that cannot be read is left where it is', async () => {
  await play(A);
  rmSync(file('games/a.json'));
  mkdirSync(file('games/a.json'));
  expect(open().games.current()).toEqual(saved(A));
  expect(notices).toEqual([expect.stringMatching(/could not be read/)]);
});

test('on a failing disk games are held, and written by themselves once it works', async () => {
  writeFileSync(file('games'), 'in the way');
  const store = await play(A, B);
  expect(troubles).toEqual([expect.any(Error)]);
  expect(await shelf(store)).toEqual(['b', 'a']);
  rmSync(file('games'));
  await vi.waitUntil(() => troubles.length === 2, 20_000);
  expect(troubles[1]).toBeUndefined();
  expect(await shelf(open())).toEqual(['b', 'a']);
});

test('a data folder of format 1 opens whole', async () => {
  cpSync('test/support/fixtures/format-1/data', root, { recursive: true });
  const store = open();
  expect(store.games.current()).toMatchObject({ puzzle: { size: 6 }, cursor: 2, bookmark: { queen: [1] } });
  expect(store.preferences.get().theme).toBe('dark');
  expect((await store.games.unfinished()).map(({ source }) => source.kind)).toEqual(['free', 'daily']);
  expect(await store.games.outcomes()).toMatchObject([{ category: 'free', found: [[1, 3, 0, 2]] }]);
  expect(notices).toEqual([]);
});
