import { readBoards } from '@shared/notation/readers/read';
import { unreadSentences } from '@shared/notation/unread';
import { describe, expect, test } from 'vitest';
import { drawn } from '../../../support/boards';
import { boardsIn, positionsIn, refusalOf, unreadIn } from '../../../support/reading';

// Which lines are boards, and what is said of the others.

const BOARD = drawn('.Q..', '...Q', 'Q...', '..Q.');
const MIRROR = drawn('..Q.', 'Q...', '...Q', '.Q..');
const GRID = '.Q..\n...Q\nQ...\n..Q.';
const WRITTEN = [
  GRID,
  '2413',
  '2 4 1 3',
  '[1, 3, 0, 2]',
  'Solution 1: 2413',
  'q = [2, 4, 1, 3]',
  'b4 d3 a2 c1',
];

describe.each([
  'Steps: 1023',
  'Steps: 1 1 2 9',
  'Date: 20270102',
  '20270102',
  'True\nTrue\nTrue\nTrue',
  'PASS\nPASS\nPASS\nPASS',
  'Sizes: 1 2 3 4\nSolutions: 1 0 0 2',
  'Sizes 1 2 3 4',
  '1 0 0 2 10 4 40 92',
  '**Timed (n=10, 20, 30, 31, 50):**',
  'Vars = [Q1,Q2,Q3,Q4],',
  '{"sizes": [4, 5, 6]}',
  'The other is 3 1 4 2',
  'position fen 2Q1/Q3/3Q/1Q2',
  '□ ■ □ □\n□ □ □ ■\n■ □ □ □\n□ □ ■ □',
  '246139',
  '2413 3142',
  '2 4 1',
  '24;1;3',
  '213',
  'Best: (1,2) (2,4)',
  'x86 a64',
  'h2 h3',
  '4,12\n5,30\n6,31',
  '10/20/30/40',
  '31422',
  'AAAA\nAAAA\nAAAA\nAAAA',
])('%j is doubtful', (doubtful) => {
  const reportedIn = (text) => Object.values(unreadIn(text)).flat();
  const linesFrom = (first) => doubtful.split('\n').map((_, at) => first + at);

  test('and is skipped with a word, above a board or below it', () => {
    for (const board of WRITTEN) {
      const [above, below] = [`${doubtful}\n${board}`, `${board}\n${doubtful}`];
      for (const text of [above, below]) expect(positionsIn(text), text).toEqual([BOARD]);
      expect(reportedIn(above), above).toEqual(linesFrom(1));
      expect(reportedIn(below), below).toEqual(linesFrom(board.split('\n').length + 1));
    }
  });
});

test.each([
  ['2413\n1133', 2],
  ['1133\n2413', 2],
  ['Try 1: 1 1 2 4\nSteps: 1023\nTry 2: 2 4 1 3', 2],
  ['Mine: 1 2 4 3\nDate: 20270102', 1],
  ['Sizes: 4 5 6 7\nMine: 1 1 4 4', 1],
  ['Steps: 1023', 1],
  ['all = [[1, 1, 0, 2], [1, 3, 0, 2]]', 2],
])('a doubtful line is a board if it looks like the others, or there is no other: %j', (text, total) => {
  expect(boardsIn(text)).toHaveLength(total);
});

test.each([
  ['246139', /no column 9/],
  ['2 4 1', /no column 4/],
  ['The other is 3 1 4 2', /may hold a board/],
  ['Look\nposition fen 2Q1/Q3/3Q/1Q2', /^Line 2: .* may hold a board/],
  ['2413 3142', /may hold a board/],
  ['AAAA\nAAAA\nAAAA\nAAAA', /has 1 region,/],
  ['ABCD\nEFGH\nIJKL\nMNOP', /has 16 regions/],
  ['b4 c3 a2 c1', /No queen is in column d/],
])('with no other board, %j is refused with its cause', (text, cause) => {
  expect(refusalOf(text)).toMatch(cause);
});

test.each([
  ['Mine\n2413\n\nYours\n3142\n', [], []],
  ['Notes\nMine\n2413\nDone', [1, 4], []],
  ['import { ink } from "./inks";\n2413', [1], []],
  ['Mine\nYours: 2 4 1 3', [1], []],
  ['$ ./queens 4\n2413\n...\n2', [1, 3, 4], []],
  ['[1,3,0,2] and more', [1], []],
  ['1,2,3,4\n2,4,1,3\nTotal,2,4,1,3\n1,2,3,4\n3,1,4,2', [3], [1, 4]],
  ['0,1\n1,2\n2,4\n3,1\n4,3', [], [1]],
  ['row 1,row 2,row 3,row 4\n2,4,1,3', [], []],
  [`1 2 3 4\n${GRID}\n1 2 3 4`, [], [1, 6]],
  [`${GRID}\na b c d`, [], []],
])('%j names the lines that it skips, and its headers', (text, skipped, headers) => {
  expect(unreadIn(text)).toEqual({ skipped, headers });
});

test('numbered lines that start with words are read on', () => {
  const boards = boardsIn('0 no luck at all\n1 2 4 1 3\n2 3 1 4 2');
  expect(boards.map(({ line, readings }) => [line, readings[0].position.size])).toEqual([
    [2, 4],
    [3, 4],
  ]);
});

test('all unread lines are counted, though few are named', () => {
  const { value } = readBoards(`0,1,2,3\n1,3,0,2\n${'\u001b\u0007?\n'.repeat(150)}`, () => undefined);
  expect(unreadSentences(value, 1)).toEqual([
    'Line 1 was taken as a header: "0,1,2,3"',
    'Line 3 was skipped: "?"',
    '149 more lines were skipped.',
  ]);
});

describe('a list and its own picture', () => {
  test.each([GRID, `\n${GRID}`, '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0'])('are one board: %j', (picture) => {
    const text = `First\n[1, 3, 0, 2]\n${picture}\n\n3 1 4 2\n..Q.\nQ...\n...Q\n.Q..`;
    expect(positionsIn(text)).toEqual([BOARD, MIRROR]);
    expect(boardsIn(text)[0]).toMatchObject({ line: 2, title: 'First' });
  });

  test('settle how the list counts', () => {
    expect(positionsIn('1 2 3 3\nQ...\n.Q..\n..Q.\n..Q.')).toEqual([drawn('Q...', '.Q..', '..Q.', '..Q.')]);
  });

  test('are not confused with a list and the picture of another, or with a repeat', () => {
    expect(positionsIn(`3142\n${GRID}`)).toEqual([MIRROR, BOARD]);
    expect(positionsIn(`2413\n${GRID}\n\n${GRID}`)).toEqual([BOARD, BOARD]);
  });
});
