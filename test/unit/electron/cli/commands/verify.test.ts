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
