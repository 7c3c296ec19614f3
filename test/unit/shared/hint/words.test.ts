import { namesOn } from '@shared/board/names';
import { emptyPosition } from '@shared/board/position';
import { findHint } from '@shared/hint/hint';
import { pictureOfHint } from '@shared/hint/hint-picture';
import { hintWords } from '@shared/hint/words/hint';
import { readerOf } from '@shared/hint/words/phrases';
import { verdictWords } from '@shared/hint/words/verdict';
import { check } from '@shared/solver/check/check';
import { expect, test } from 'vitest';
import { drawn, lettered } from '../../../support/boards';
import { expectTrue } from '../../../support/claims';
import { oracleSolutions } from '../../../support/oracle';
import { fresh } from '../../../support/player';

const player = (puzzle, coordinates?) => ({ names: namesOn(puzzle, coordinates), seesMarks: true });
const wordsFor = (attempt, audience = player(attempt.puzzle)) => hintWords(findHint(attempt), audience);

const on8 = (names) =>
  (names.match(/\w\d/g) ?? []).map(([col, row]) => ({ row: 8 - row, col: 'abcdefgh'.indexOf(col) }));
const freePlay = (queens, crosses = '') => ({
  puzzle: emptyPosition(8),
  queens: on8(queens),
  crosses: on8(crosses),
});

const crossfire = drawn('......', '...#..', '..#...', '....Q.', '......', '......');
const banded = lettered('no-touching', 'AAABBB', 'AABBBC', 'AABBCC', 'AABDCC', 'EEDDFF', 'EEDDFF');

test('a hint names its technique, and Where gives no square away', () => {
  expect(wordsFor(fresh(crossfire))).toEqual({
    title: 'Crossfire',
    where: 'Look at row 4. Which squares would attack all that is open there?',
    why: 'Row 4 has only two open squares, a4 and b4. A queen on a5 or b5 would attack both. Those squares stay empty.',
    steps: [],
    doIt: 'Cross them out',
  });
});

test('squares and rows can be named by index', () => {
  expect(wordsFor(fresh(crossfire), player(crossfire, 'indices')).why).toMatch(
    /^Row 2 has only two open squares, \(2,0\) and \(2,1\)\./,
  );
});

test('the app names regions by colour, and the command by letter', () => {
  expect(wordsFor(fresh(banded)).why).toMatch(
    /^The open squares of the \w+ and \w+ regions all lie within rows 1 and 2\./,
  );
  expect(wordsFor(fresh(banded), readerOf(banded)).where).toMatch(/^Look at regions E and F\./);
});

test('a long list is counted for a player who sees it marked, and named in full for one who does not', () => {
  const attempt = freePlay('a1 a2 a3 a4 a5 a6 a7 a8');
  expect(verdictWords(check(attempt), player(attempt.puzzle)).text).toContain('Remove the 7 marked queens,');
  expect(verdictWords(check(attempt), readerOf(attempt.puzzle)).text.match(/a\d/g)).toHaveLength(7);
});

test('a dead-end hint says and shows which queens it takes as gone', () => {
  const attempt = freePlay('f4 e7 a2 d3 g1 h5 c6');
  const hint = findHint(attempt);
  expectTrue(hint, attempt, oracleSolutions(attempt.puzzle));
  expect(wordsFor(attempt).why).toMatch(/^Take the queens on .+ as gone\./);
  expect(pictureOfHint(hint, attempt.puzzle, 'why').gone.queens).toEqual(hint.squares);
});

test('Check and Hint name a cross that stands in the way as well as a queen', () => {
  const attempt = freePlay('a8 e7 c6', 'h6');
  const remedy = 'Remove the queen on c6 and the cross on h6, and the board can be completed.';
  expect(verdictWords(check(attempt), player(attempt.puzzle))).toEqual({
    title: 'In conflict',
    text: `Some queens attack each other. ${remedy}`,
    remedy: 'Remove 1 queen and 1 cross',
  });
  expect(wordsFor(attempt).why).toContain(remedy);
});

test.each([true, false])('Check says that fewer will not do only if that is proved: %s', (fewest) => {
  const verdict = { status: 'dead-end', lift: on8('a1 c2'), wrongCrosses: [], fewest, solution: [] };
  expect(/fewe/.test(verdictWords(verdict, player(emptyPosition(8))).text)).toBe(fewest);
});

test('a hint about four regions is titled for four', () => {
  const houses = (count) => Array.from({ length: count }, (_, index) => ({ kind: 'region', index }));
  const hint = findHint(fresh(banded));
  const titleFor = (count) => {
    const pattern = { ...hint.pattern, technique: 'three-into-three', houses: houses(count) };
    return hintWords({ ...hint, pattern }, player(banded)).title;
  };
  expect([3, 4].map(titleFor)).toEqual(['Three into three', 'Four into four']);
});
