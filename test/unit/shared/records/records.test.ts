import { collectionOf, outcomeOf, recordsOf } from '@shared/records/records';
import { expect, test } from 'vitest';
import { drawn } from '../../../support/boards';
import { freeGame, puzzleGame, won } from '../../../support/games';

const SOLUTION = [1, 3, 0, 2];
const PUZZLE = drawn('..#.', '....', '....', '....');
const OTHER = drawn('....', '#...', '....', '....');
const records = (...games) => recordsOf(games.map(outcomeOf));

test('wins with help are counted apart from clean ones', () => {
  const { lines } = records(
    won(freeGame(4), SOLUTION, { at: 1, elapsedMs: 10_000 }),
    won(freeGame(4), SOLUTION, { at: 2, elapsedMs: 30_000 }),
    won(freeGame(4), SOLUTION, { at: 3, elapsedMs: 1000, helped: true }),
  );
  expect(lines).toEqual([
    {
      kind: 'classic',
      size: 4,
      category: 'free',
      clean: { won: 2, bestMs: 10_000, averageMs: 20_000, latestMs: 30_000 },
      helped: { won: 1, bestMs: 1000, averageMs: 1000, latestMs: 1000 },
    },
  ]);
});

test("only a puzzle's first win counts, and lessons set no record", () => {
  const { lines } = records(
    won(puzzleGame(PUZZLE), SOLUTION, { at: 1, elapsedMs: 9000, helped: true }),
    won(puzzleGame(PUZZLE), SOLUTION, { at: 2, elapsedMs: 1000 }),
    won(puzzleGame(OTHER, 'lesson', { kind: 'journey', number: 1 }), SOLUTION, { at: 3 }),
  );
  expect(lines).toMatchObject([{ category: 'easy', clean: undefined, helped: { won: 1, bestMs: 9000 } }]);
});

test.each([
  [['.Q..', '....', '....', '....'], 1],
  [['.Q..', '...Q', '....', '....'], 0],
])("the player's own board %j sets %i records", (rows, count) => {
  const game = puzzleGame(drawn(...rows), 'own', { kind: 'custom', from: 'editor' });
  expect(records(won(game, SOLUTION)).lines).toHaveLength(count);
});

test('a daily puzzle is won on the day or later', () => {
  const daily = (puzzle, day) => puzzleGame(puzzle, day, { kind: 'daily', day });
  const { dailies } = records(
    won(daily(PUZZLE, '2027-01-01'), SOLUTION, { day: '2027-01-02' }),
    won(daily(OTHER, '2027-01-02'), SOLUTION, { day: '2027-01-02' }),
  );
  expect(dailies).toMatchObject([
    { day: '2027-01-01', onTheDay: false },
    { day: '2027-01-02', onTheDay: true },
  ]);
});

test('the collection holds each unaided free-play solution of the size once', () => {
  const games = [
    won(freeGame(4), SOLUTION),
    won(freeGame(4), SOLUTION),
    won(freeGame(4), [2, 0, 3, 1], { helped: true }),
    won(freeGame(1), [0]),
  ];
  expect(collectionOf(games.map(outcomeOf), 4)).toEqual([SOLUTION]);
});
