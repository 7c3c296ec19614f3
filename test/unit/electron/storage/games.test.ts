import { undo } from '@shared/play/game';
import { updateBetween } from '@shared/play/game-update';
import { recordsOf } from '@shared/records/records';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { drawn } from '../../../support/boards';
import { freeGame, puzzleGame, saved, withQueens, won } from '../../../support/games';
import { A, B, shelf, useDataFolder, WON } from '../../../support/store';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, readFileSync: vi.fn(real.readFileSync) };
});

const { notices, open, play, file } = useDataFolder();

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
  expect((await store.games.outcomes()).filter(({ win }) => win)).toMatchObject([{ found: [[1, 3, 0, 2]] }]);
});

test('an untouched daily puzzle is kept, though not listed', async () => {
  const daily = puzzleGame(drawn('#.', '..'), 'daily-2027-01-02', { kind: 'daily', day: '2027-01-02' });
  await play(daily, A);
  expect(open().games.load(daily.id).puzzle).toEqual(daily.puzzle);
  expect(await shelf(open())).toEqual(['a']);
});

test('a removed game can be put back', async () => {
  const store = await play(A, B);
  store.games.amend('a', (game) => ({ ...game, removed: true }));
  expect((await store.games.unfinished(9, ['a'])).games.map(({ id }) => id)).toEqual(['b', 'a']);
  expect(await shelf(store)).toEqual(['b']);
  await store.folder.flush();
  const later = open();
  later.games.amend('a', (game) => ({ ...game, removed: false }));
  expect(await shelf(later)).toEqual(['b', 'a']);
});

test('a list, the records and a search open only the games that they give', async () => {
  const games = Array.from({ length: 30 }, (_, at) => ({
    ...withQueens(freeGame(5, `g${at}`), 0),
    playedAt: at,
  }));
  await play(...games, WON);
  const store = open();
  readFileSync.mockClear();
  expect(await store.games.unfinished(2)).toMatchObject({ games: [{ id: 'g29' }, { id: 'g28' }], total: 30 });
  await store.games.outcomes();
  await store.games.where(({ size }) => size === 2);
  const opened = readFileSync.mock.calls.flatMap(([path]) => /games.(\w+)\.json$/.exec(path)?.[1] ?? []);
  expect(opened).toEqual(['won', 'g29', 'g28']);
});

test('games that are copied in or deleted by hand come and go, and a win outlives its file', async () => {
  await play(B);
  const copy = readFileSync(file('games/b.json'));
  rmSync(file('.'), { recursive: true });
  await play(WON, A, freeGame(5, 'blank'));
  writeFileSync(file('games/b.json'), copy);
  for (const name of ['a.json', 'a.json.bak', 'won.json', 'won.json.bak']) rmSync(file(`games/${name}`));
  const { games } = open();
  expect(await games.unfinished(1)).toMatchObject({ games: [{ id: 'b' }], total: 1 });
  expect(recordsOf(await games.outcomes()).lines).toMatchObject([{ size: 4, clean: { won: 1 } }]);
});

test('a game that was in play is listed as it was left, even if the note of it is lost', async () => {
  await play(WON, A, undo(WON));
  for (const name of ['current.json', 'current.json.bak']) rmSync(file(name));
  expect(await shelf(open())).toEqual(['a', 'won']);
});

describe('a replay with the clock set back', () => {
  const puzzle = drawn('..#.', '....', '....', '....');
  const daily = { kind: 'daily', day: '2027-01-02' };
  const first = won(puzzleGame(puzzle, 'first', daily), [1, 3, 0, 2], {
    at: 9000,
    day: '2027-01-05',
    elapsedMs: 70,
  });
  const replay = won(puzzleGame(puzzle, 'replay', daily), [1, 3, 0, 2], {
    at: 10,
    day: daily.day,
    elapsedMs: 2,
  });

  test.each([[[]], [['records.json']]])('replaces no first win (lost: %j)', async (lost) => {
    await play(first);
    await play(replay, undo(replay), A);
    for (const name of lost) rmSync(file(name));
    expect(recordsOf(await open().games.outcomes())).toMatchObject({
      lines: [{ clean: { won: 1, bestMs: 70 } }],
      dailies: [{ onTheDay: false }],
    });
  });
});

test('the clock alone rewrites a long game seldom, but a move and quitting write it at once', async () => {
  const moves = Array.from({ length: 100_000 }, (_, at) => ({ [at % 2 ? 'empty' : 'queen']: [0] }));
  const long = { ...freeGame(8, 'long'), moves, cursor: moves.length };
  const { games, folder } = await play(long);
  const stored = () => JSON.parse(readFileSync(file('games/long.json'), 'utf8')).data;
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const msUntilWritten = (changes) => {
    const before = performance.now();
    games.save(updateBetween(long, { ...long, ...changes }));
    vi.advanceTimersToNextTimer();
    return performance.now() - before;
  };
  expect(msUntilWritten({ elapsedMs: 3000 })).toBeGreaterThan(300_000);
  expect(msUntilWritten({ elapsedMs: 3000, cursor: 7 })).toBeLessThan(100);
  vi.useRealTimers();
  games.save(updateBetween(long, { ...long, elapsedMs: 6000, cursor: 7 }));
  await folder.flush();
  expect(stored()).toMatchObject({ elapsedMs: 6000, cursor: 7, moves });
});
