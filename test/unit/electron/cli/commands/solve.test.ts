import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { queenside, startQueenside } from '../../../../support/cli';
import { oracleSolutions } from '../../../../support/oracle';
import { FIRST_SOLUTIONS, SYMMETRIC, TOTALS } from '../../../../support/reference';

const solve = (args, input) =>
  JSON.parse(queenside(['solve', ...args], { input }).stdout).map((rows) =>
    rows.map((row) => row.indexOf('Q')),
  );

const ALL_OF_8 = oracleSolutions({ size: 8 });

test('prints JSON rows, or the format asked for', () => {
  expect(queenside(['solve', 4]).stdout).toBe(
    '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]\n',
  );
  expect(queenside(['solve', 4, '--format', 'boxed']).stdout).toContain('+---+---+\n| . | Q | . | . |\n');
  expect(queenside(['solve', 3])).toEqual({ status: 0, stdout: '[]\n', stderr: '' });
});

test.each([[[]], [['--algorithm', 'scan']], [['--algorithm', 'sets']], [['--algorithm', 'bitmask']]])(
  'solve %j lists in order, from a number and up to a limit',
  (search) => {
    expect(solve([8, ...search])).toEqual(ALL_OF_8);
    expect(solve([8, ...search, '--from', 37, '--limit', 5])).toEqual(ALL_OF_8.slice(36, 41));
    expect(solve([8, ...search, '--distinct', '--from', 3])).toHaveLength(10);
  },
);

test("keeps a board's queens", () => {
  expect(solve(['-'], '8x8: a1')).toEqual(ALL_OF_8.filter((columns) => columns[7] === 0));
});

test.each([[[]], [['--algorithm', 'sets']]])(
  'solve %j --symmetry lists what a turn leaves unchanged',
  (search) => {
    const symmetric = ALL_OF_8.filter((columns) => columns.every((col, row) => columns[7 - row] === 7 - col));
    expect(solve([8, ...search, '--symmetry', 'half'])).toEqual(symmetric);
    expect(solve([8, ...search, '--symmetry', 'half', '--from', 2, '--limit', 2])).toEqual(
      symmetric.slice(1, 3),
    );
    expect(solve([8, ...search, '--symmetry', 'half', '--distinct'])).toEqual(symmetric.slice(0, 1));
    expect(solve([8, ...search, '--symmetry', 'quarter'])).toEqual([]);
  },
);

test('count --symmetry counts the solutions that a turn leaves unchanged, or their families', () => {
  const count = (...args) => Number(queenside(['count', 12, '--symmetry', ...args]).stdout);
  expect([count('half'), count('quarter')]).toEqual([SYMMETRIC.half[12], SYMMETRIC.quarter[12]]);
  expect(count('half', '--distinct')).toBe(solve([12, '--symmetry', 'half', '--distinct']).length);
  expect(count('quarter', '--distinct')).toBe(4);
  expect(queenside(['count', 23, '--symmetry', 'half']).stdout).toBe('3581240\n');
});

test('output of many chunks is whole', () => {
  expect(new Set(solve([12]).map(String)).size).toBe(Number(TOTALS[12]));
});

test('jumps to the end of a large board, and near the start of one that cannot be counted', () => {
  expect(solve([17, '--from', TOTALS[17]])).toEqual([FIRST_SOLUTIONS[17].map((col) => 16 - col)]);
  expect(solve([27, '--from', 50, '--limit', 2])).toEqual(solve([27, '--limit', 51]).slice(49));
});

test.each([
  [[8, '--from', 93], '--from 93 is past the end: this board has 92 solutions.'],
  [[8, '--distinct', '--from', 13], 'this board has 12 distinct solutions.'],
  [[8, '--symmetry', 'half', '--from', 5], 'this board has 4 symmetric solutions.'],
  [[8, '--symmetry', 'third'], 'half, quarter'],
  [[8, '--from', 0], '--from must be a whole number'],
  [[8, '--limit', -1], '--limit must be a whole number'],
  [[8, '--format', 'pdf'], 'json, grid'],
  [['-', '--distinct'], '--distinct needs an empty board'],
])('solve %j is refused', (args, message) => {
  const { status, stdout, stderr } = queenside(['solve', ...args], { input: '8x8: a1' });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
});

test.each([
  ['its reader leaves', (run) => run.stdout.destroy(), [0, null]],
  ['it is interrupted', (run) => run.kill('SIGINT'), [null, 'SIGINT']],
])('an endless listing ends quietly when %s', async (_when, end, exit) => {
  const run = startQueenside(['solve', 24]);
  const complaints = text(run.stderr);
  await once(run.stdout, 'data');
  end(run);
  expect(await once(run, 'exit')).toEqual(exit);
  expect(await complaints).toBe('');
});
