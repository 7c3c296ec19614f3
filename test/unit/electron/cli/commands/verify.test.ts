import { expect, test } from 'vitest';
import { queenside } from '../../../../support/cli';
import { oracleSolutions } from '../../../../support/oracle';
import { FIRST_SOLUTIONS } from '../../../../support/reference';

const EIGHT = oracleSolutions({ size: 8 });
const verify = (list, ...options) =>
  queenside(['verify', '-', ...options], { input: list.map((each) => each.join(' ')).join('\n') });

test('exits 0 for every solution once', () => {
  expect(verify(EIGHT)).toEqual({
    status: 0,
    stdout: 'Complete: every solution of 8 × 8 is here once, 92 in all.\n',
    stderr: '',
  });
});

test('exits 1 and names the repeated and the missing', () => {
  expect(verify([...EIGHT.toSpliced(40, 2), EIGHT[0], EIGHT[1]], '--json')).toEqual({
    status: 1,
    stdout: '{"size":8,"total":92,"right":90,"wrong":[],"repeated":[91,92],"missing":[41,42]}\n',
    stderr: '',
  });
});

test('says why a board is wrong', () => {
  expect(
    verify([
      [1, 3, 0, 2],
      [0, 2, 3, 1],
      [1, 3, 0, 2],
    ]).stdout.split('\n'),
  ).toEqual([
    '3 boards, with 1 of the 2 solutions of 4 × 4.',
    'Wrong: 1',
    '  Board 2: c3 and d2 share a diagonal.',
    'Repeated: 1',
    '  Board 3: It repeats board 1.',
    'Missing: 1',
    '  Solution 2: c4 a3 d2 b1',
    '',
  ]);
});

test('recognises a list of families, which is still not every solution', () => {
  const { status, stdout } = verify([[1, 3, 0, 2]], '--json');
  expect([status, JSON.parse(stdout).families]).toEqual([1, true]);
});

test('gives no total for a board that it cannot count', () => {
  const { status, stdout } = verify([FIRST_SOLUTIONS[24]], '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { size: 24, total: null, right: 1, missing: null }]);
});

test('exits 2 for boards of different sizes', () => {
  expect(verify([EIGHT[0], [1, 3, 0, 2]])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('one size'),
  });
});

const verifyText = (input, ...options) => queenside(['verify', '-', ...options], { input });
const FROM_1 = EIGHT.map((solution) => solution.map((col) => col + 1));
const spaced = (list) => list.map((each) => each.join(' ')).join('\n');
const numbered = (list) => list.map((each, at) => [at + 1, ...each].join()).join('\n');
const asSquares = (list) =>
  list.map((each) => each.map((col, row) => 'abcdefgh'[col - 1] + (8 - row)).join(' ')).join('\n');

test.each([
  ['a number missing', spaced, (columns) => columns.slice(0, -1)],
  ['its last column missing', spaced, (columns) => columns.filter((col) => col !== 8)],
  ['a digit missing', (list) => spaced(list).replaceAll(' ', ''), (columns) => columns.slice(1)],
  [
    'a square missing after a label',
    (list) => asSquares(list).replace(/^/gm, 'Found: '),
    (columns) => columns.slice(0, -1),
  ],
  ['a column off the board', spaced, (columns) => columns.with(3, 9)],
  ['no 8, so that it could count from 0', spaced, (columns) => columns.map((col) => Math.min(col, 7))],
  ['no queen on file h', asSquares, (columns) => columns.map((col) => Math.min(col, 7))],
  ['a repeated column in a numbered sheet', numbered, (columns) => columns.with(7, columns[6])],
  [
    'a cell missing under a header',
    (list) => `,q1,q2,q3,q4,q5,q6,q7,q8\n${numbered(list)}`,
    (columns) => columns.slice(1),
  ],
])('a board with %s is one wrong board', (_, write, slip) => {
  for (const at of [0, 1, 50]) {
    const { status, stdout } = verifyText(write(FROM_1.with(at, slip(FROM_1[at]))), '--json');
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { size: 8, right: 91, wrong: [at + 1], missing: [at + 1] },
    ]);
  }
});

test('a run of digits that is one too long is a wrong board', () => {
  expect(verifyText('2413\n3142\n31422').stdout).toContain('Board 3: It has 5 rows, and needs 4.');
});

test('names the lines that it skipped or took as a header, and still passes a perfect list', () => {
  const sheet = [[1, 2, 3, 4, 5, 6, 7, 8], ...FROM_1].join('\n');
  const { status, stdout, stderr } = verifyText(`${sheet}\nDate: 20270102`, '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { right: 92, headers: [1], skipped: [94] }]);
  expect(stderr).toBe(
    'queenside: Line 1 was taken as a header: "1,2,3,4,5,6,7,8"\nqueenside: Line 94 was skipped: "Date: 20270102"\n',
  );
});

test('names the family that a list of families lacks', () => {
  // The ten solutions of 5 × 5 are eight with a queen in a corner, and two with one in the centre.
  const number = oracleSolutions({ size: 5 }).findIndex((solution) => solution[2] === 2) + 1;
  expect(JSON.parse(verify([[0, 2, 4, 1, 3]], '--json').stdout).missingFamilies).toEqual([number]);
  expect(verify([[0, 2, 4, 1, 3]]).stdout).toContain(
    `Missing families: 1\n  The family of solution ${number}: b5 e4 c3 a2 d1`,
  );
});
