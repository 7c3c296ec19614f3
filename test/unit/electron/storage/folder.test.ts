import { updateBetween } from '@shared/play/game-update';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { tidy } from '../../../../electron/storage/store';
import { saved, withQueens } from '../../../support/games';
import { A, B, shelf, useDataFolder, WON } from '../../../support/store';

/** Files that another program holds. Permissions would not do, since they do not bind root. */
const held = vi.hoisted(() => ({ readFileSync: [], renameSync: [] }));
vi.mock('node:fs', async (original) => {
  const real = await original();
  const guarded =
    (name) =>
    (path, ...rest) => {
      if (held[name].includes(path)) throw Object.assign(new Error('busy'), { code: 'EBUSY' });
      return real[name](path, ...rest);
    };
  return { ...real, readFileSync: guarded('readFileSync'), renameSync: guarded('renameSync') };
});
const release = () => Object.assign(held, { readFileSync: [], renameSync: [] });

const { notices, troubles, open, play, file } = useDataFolder();
afterEach(release);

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
    ['games/a.json', 'games/a.json.bak', 'records.json'].forEach(spoil);
    const store = open();
    expect(store.games.current()).toBeUndefined();
    expect(await shelf(store)).toEqual(['b']);
    expect((await store.games.outcomes()).filter(({ win }) => win)).toMatchObject([
      { size: 4, found: [[1, 3, 0, 2]] },
    ]);
    expect(notices).toEqual([expect.stringMatching(/^A saved game was damaged/)]);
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

describe('a current game whose file cannot be read', () => {
  const MOVED = withQueens(A, -1, -1, 7);
  const files = () => readdirSync(file('games')).map((name) => name.replace(/-\d+$/, ''));

  async function resumeAndMove() {
    const store = open();
    expect(store.games.current()).toEqual(saved(A));
    expect(notices).toEqual([expect.stringMatching(/could not be read.*good copy is in use/)]);
    store.games.save(updateBetween(A, MOVED));
    return store;
  }

  test('is read again before the next move is written', async () => {
    await play(A);
    held.readFileSync = [file('games/a.json')];
    const store = await resumeAndMove();
    release();
    expect(await store.folder.flush()).toBe(true);
    expect(files()).toEqual(['a.json', 'a.json.bak']);
    expect(open().games.current()).toEqual(saved(MOVED));
  });

  test('is set aside if that fails too, and the moves are saved', async () => {
    await play(A);
    held.readFileSync = [file('games/a.json')];
    expect(await (await resumeAndMove()).folder.flush()).toBe(true);
    release();
    expect(files()).toEqual(['a.json', 'a.json.bak', 'a.json.unread']);
    expect(open().games.current()).toEqual(saved(MOVED));
  });

  test('is trouble if it cannot be moved either, and the moves wait beside it for the next launch', async () => {
    await play(A);
    held.readFileSync = held.renameSync = [file('games/a.json')];
    expect(await (await resumeAndMove()).folder.flush()).toBe(false);
    expect(troubles).toMatchObject([{ code: 'EBUSY' }]);
    release();
    const later = open();
    expect(later.games.current()).toEqual(saved(MOVED));
    expect(await later.folder.flush()).toBe(true);
    expect(files()).not.toContain('a.json.new');
  });

  test('is never begun afresh while its copy cannot be read either, and comes back once it can', async () => {
    await play(A);
    held.readFileSync = [file('games/a.json'), file('games/a.json.bak')];
    const store = open();
    expect(store.games.current()).toBeUndefined();
    expect(() => store.games.load('a')).toThrow('cannot be read');
    expect(await shelf(store)).toEqual([]);
    await store.folder.flush();
    release();
    expect(await shelf(store)).toEqual(['a']);
    expect(open().games.current()).toEqual(saved(A));
    expect(notices).toEqual([expect.stringMatching(/could not be read.*no good copy/)]);
  });
});

test('a current game that is missing with its copy is reported, once', async () => {
  await play(A);
  rmSync(file('games'), { recursive: true });
  const store = open();
  expect(store.games.current()).toBeUndefined();
  await store.folder.flush();
  open().games.current();
  expect(notices).toEqual([expect.stringMatching(/last game.*missing/)]);
});

test('nothing is written by an app that does not hold the lock', async () => {
  const store = open(() => {
    throw new Error('taken');
  });
  store.games.save(updateBetween(undefined, A));
  expect(await store.folder.flush()).toBe(false);
  expect(readdirSync(file('.'))).toEqual([]);
});

test('the next launch deletes the temporary files of a killed write, and no others', async () => {
  await play(A);
  for (const name of ['a.json.tmp-8892177925a1b2c3', 'a.json.bak.tmp-8892177925ffffff', 'b.json.damaged-1']) {
    writeFileSync(file(`games/${name}`), '');
  }
  const store = open();
  await tidy(store);
  await store.folder.flush();
  expect(readdirSync(file('games'))).toEqual(['a.json', 'a.json.bak', 'b.json.damaged-1']);
});
