import { apply, attemptOf, seek, setBookmark, undo } from '@shared/play/game';
import { isGameFile, makeGameFile, parseGameFile } from '@shared/exchange/game-file';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { drawn } from '../../../support/boards';
import { freeGame, puzzleGame, saved } from '../../../support/games';
import { sentenceOf } from '../../../support/reading';

const start = puzzleGame(drawn('.Q..', '#...', '....', '....'), 'game', {
  kind: 'custom',
  from: 'text',
  title: '<b>"é"</b>',
});
const GAME = saved(undo(apply(setBookmark(apply(start, { cross: [5, 6] })), { queen: [7] })));
const TEXT = makeGameFile(GAME);

test('a game file keeps the history, the bookmark and the title', () => {
  expect(isGameFile(TEXT)).toBe(true);
  expect(parseGameFile(TEXT).value).toEqual(GAME);
});

test('a file of format 1 opens', () => {
  const game = parseGameFile(readFileSync('test/support/fixtures/format-1/game.queens', 'utf8')).value;
  expect(attemptOf(seek(game))).toMatchObject({
    queens: [{ row: 0, col: 1 }],
    crosses: [{ row: 3, col: 0 }],
  });
  expect(game.moves).toHaveLength(3);
});

test('a file of format 2 opens, with its help', () => {
  const game = parseGameFile(readFileSync('test/support/fixtures/format-2/game.queens', 'utf8')).value;
  expect(game).toMatchObject({ source: { kind: 'daily', day: '2027-01-04' }, help: [{ kind: 'other' }] });
  expect(game.moves).toHaveLength(1);
});

test.each([
  [0, { kind: 'journey', number: 1 }],
  [4, { kind: 'journey', number: 41 }],
  [5, { kind: 'practice', technique: 'what-if' }],
  [15, { kind: 'journey', number: 89 }],
])('the lesson that was stored as %i is %o', (index, source) => {
  const data = { ...GAME, source: { kind: 'lesson', index }, helped: false };
  expect(parseGameFile(JSON.stringify({ queenside: 2, data })).value.source).toEqual(source);
});

test('a file from a newer version says so', () => {
  expect(sentenceOf(parseGameFile('{"queenside":99,"data":{}}').error)).toMatch(/newer/);
});

test.each([
  ['a move off the board', { moves: [{ queen: [16] }] }],
  ['a move on a given queen', { moves: [{ cross: [1] }] }],
  ['a cursor past the history', { cursor: 3 }],
  ['an id that leaves the folder', { id: '../x' }],
])('%s is damage', (_, change) => {
  expect(sentenceOf(parseGameFile(makeGameFile({ ...GAME, ...change })).error)).toMatch(/damaged/);
});

test('any mutation of a save is refused, or gives a game whose every move is on the board', () => {
  const edit = fc.tuple(
    fc.nat(TEXT.length),
    fc.nat(3),
    fc.constantFrom('', '9', '-', '[', '}', '"', 'null', '1e99'),
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
      const read = parseGameFile(
        edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), TEXT),
      );
      if (!read.ok) return /damaged|newer/.test(sentenceOf(read.error));
      const { queens, crosses, puzzle } = attemptOf(seek(read.value, read.value.moves.length));
      return [...queens, ...crosses].every(({ row, col }) => row < puzzle.size && col < puzzle.size);
    }),
    { numRuns: 3000 },
  );
});

test('a game of any length opens, unless it has more different moves than the limit', () => {
  const parse = (length, moveAt) =>
    parseGameFile(
      makeGameFile({ ...saved(freeGame(32)), moves: Array.from({ length }, (_, at) => moveAt(at)) }),
    );
  const drag = (at) => ({ cross: [at % 1000, Math.floor(at / 1000)] });
  expect(parse(200_000, (at) => ({ queen: [at % 1000] })).value.moves).toHaveLength(200_000);
  expect(parse(50_000, drag).ok).toBe(true);
  expect(sentenceOf(parse(50_001, drag).error)).toMatch(/limit, 50,000/);
});
