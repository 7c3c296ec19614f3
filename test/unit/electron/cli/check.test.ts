import { fileURLToPath } from 'node:url';
import { makeId } from '@shared/id/id';
import { expect, test } from 'vitest';
import { drawn } from '../../../support/boards';
import { queenside } from '../../../support/cli';
import { solves } from '../../../support/oracle';

const check = (input) => queenside(['check', '-'], { input }).stdout;
const checkJson = (input) =>
  queenside(['check', '-', '--json'], { input })
    .stdout.trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('--json gives one line for each board', () => {
  const [solved, completable, deadEnd, conflict, unsolvable] = checkJson(
    '2413\n5x5: a5\n6x6: a6\n1 3 0 4 2\n\n.##.\n....\n....\n....',
  );
  expect(JSON.stringify(solved)).toBe(
    '{"status":"solved","size":4,"kind":"classic","queens":[[0,1],[1,3],[2,0],[3,2]],"blocked":[],"completion":[1,3,0,2]}',
  );
  expect(completable.status).toBe('completable');
  expect(solves(completable.completion, { size: 5, queens: [{ row: 0, col: 0 }] })).toBe(true);
  expect(deadEnd).toEqual({
    status: 'dead-end',
    size: 6,
    kind: 'classic',
    queens: [[0, 0]],
    blocked: [],
    completion: null,
  });
  expect(conflict).toMatchObject({ status: 'conflict', completion: null });
  expect(unsolvable).toMatchObject({
    status: 'dead-end',
    blocked: [
      [0, 1],
      [0, 2],
    ],
  });
});

test('what --json prints is read back as the same boards', () => {
  const { stdout } = queenside(['check', '-', '--json'], { input: '2413\n\nQ#\n..' });
  expect(stdout.split('\n')).toHaveLength(3);
  expect(queenside(['check', '-', '--json'], { input: stdout }).stdout).toBe(stdout);
});

test('a conflict names its queens and their lanes', () => {
  expect(check('1 3 0 4 2').split('\n').slice(1)).toEqual([
    '  b5 and e2 share a diagonal.',
    '  a3 and c1 share a diagonal.',
    '',
  ]);
});

test('a crowd of conflicts is summarised', () => {
  // 5 rows, 5 columns and 7 diagonals each way hold two queens or more.
  expect(check('QQQQQ\n'.repeat(5))).toMatch(/… and 14 more conflicts\.\n$/);
});

test("a dead end names the queen to remove, unless it is a puzzle's given queen", () => {
  expect(check('6x6: a6')).toBe(
    'Dead end. No solution keeps all your queens. Remove the queen on a6, and the board can be completed.\n',
  );
  const id = makeId(drawn('Q...', '....', '....', '....'));
  expect(queenside(['check', id]).stdout).toBe(
    'Dead end. This board has no solution, wherever the queens go.\n',
  );
  expect(check(id)).toBe('Dead end. This board has no solution, wherever the queens go.\n');
});

test('a saved game is checked as it stands, and an ID may have stray spaces', () => {
  const file = fileURLToPath(new URL('../../../support/fixtures/format-1/game.queens', import.meta.url));
  expect(queenside(['check', file]).stdout).toMatch(/^Completable\./);
  expect(queenside(['check', ` ${makeId(drawn('Q')).replace('-', '- ')}`]).stdout).toMatch(/^Solved\./);
});

test('several boards are named by number, title and line, with no control characters', () => {
  expect(check('Mine\u001b[2J\u0007\n2413\n4x4: b4')).toBe(
    'Board 1, "Mine" (line 2): Solved. The 4 × 4 board has all its queens, and no conflicts.\n' +
      'Board 2 (line 3): Completable. One way is to add d3, a2 and c1.\n',
  );
});
