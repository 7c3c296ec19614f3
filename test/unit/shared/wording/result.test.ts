import { COLOUR_NAMES } from '@shared/board/colours';
import { apply } from '@shared/play/game';
import { outcomeOf, recordsOf } from '@shared/records/records';
import { comparisonText, shareText } from '@shared/wording/result';
import { expect, test } from 'vitest';
import { drawn, lettered } from '../../../support/boards';
import { freeGame, puzzleGame, won } from '../../../support/games';

const SOLUTION = [1, 3, 0, 2];
const compared = (...games) => comparisonText(games.at(-1), recordsOf(games.map(outcomeOf)));
const free = (seconds, helped = false) =>
  won(freeGame(4), SOLUTION, { at: seconds, elapsedMs: seconds * 1000, helped });

test("a win is set against the player's earlier times", () => {
  expect(compared(free(40))).toMatch(/first/);
  expect(compared(free(40), free(60), free(30))).toBe('Your best time yet! Your average was 0:50.');
  expect(compared(free(40), free(60), free(70))).toBe('Your best is 0:40, and your average was 0:50.');
  expect(compared(free(40), free(5, true))).toBe('Your best on your own is 0:40.');
});

test('a replay claims no best time, and each kind has its own records', () => {
  const classic = (elapsedMs) =>
    won(puzzleGame(drawn('..#.', '....', '....', '....')), SOLUTION, { elapsedMs });
  expect(compared(classic(9000), classic(1000))).toMatch(/only the first win counts/);
  const regions = won(puzzleGame(lettered('regions', 'AABB', 'AABB', 'CCDD', 'CCDD')), SOLUTION, {
    elapsedMs: 500,
  });
  expect(compared(classic(9000), regions)).toMatch(/Your first/);
});

test("either daily keeps the streak, and a daily's result names no square", () => {
  const daily = (day, warmUp, facts) =>
    won(puzzleGame(drawn('..#.', '....', '....', '....'), day, { kind: 'daily', day, warmUp }), SOLUTION, {
      day,
      ...facts,
    });
  const games = [daily('2026-12-31', false), daily('2027-01-01', true), daily('2027-01-01', false)];
  const latest = daily('2027-01-02', true, {
    elapsedMs: 72_000,
    help: ['a', 'b'].map((about) => ({ kind: 'hint', about })),
  });
  expect(shareText(latest, recordsOf([...games, latest].map(outcomeOf)))).toBe(
    'Queenside Warm-up, 2 January 2027\nClassic · 4 × 4 · Easy\n👑 1:12, with 2 hints\n🔥 3 day streak',
  );
  const replay = daily('2027-01-02', true, { elapsedMs: 5000 });
  expect(shareText(replay, recordsOf([latest, replay].map(outcomeOf)))).toBeUndefined();
});

test("any puzzle's result has its regions in the order in which they fell, and its ID", () => {
  const { regions, ...board } = lettered('regions', 'AABB', 'AABB', 'CCDD', 'CCDD');
  // Painted, the letters are yellow, blue, green and orange.
  const puzzle = { ...board, regions: { ...regions, painted: true } };
  const start = puzzleGame(puzzle, 'gift', { kind: 'custom', from: 'id', title: 'For Ada' });
  const game = won(apply(start, { queen: [14, 1] }), SOLUTION, { elapsedMs: 9000 });
  expect(shareText(game, recordsOf([outcomeOf(game)])).split('\n')).toEqual([
    'Queenside: For Ada',
    'Regions · 4 × 4 · Easy',
    '👑 0:09, with no help',
    '🟧🟨🟦🟩',
    expect.stringMatching(/^qs-/),
  ]);
});

test('every colour of a region has a square, and a pale one has that of its hue', () => {
  const squareOf = (colour) => {
    const regions = { kind: 'regions', map: [COLOUR_NAMES.indexOf(colour)], painted: true };
    const game = won(puzzleGame({ size: 1, queens: [], blocked: [], regions }), [0]);
    return shareText(game, recordsOf([])).split('\n')[3];
  };
  expect(COLOUR_NAMES.map(squareOf)).not.toContain('');
  expect(['grey', 'jade', 'lilac', 'mint'].map(squareOf).join('')).toBe('⬜🟩🟪🟩');
});
