import { makeId } from '@shared/puzzle/id';
import { expect, test } from 'vitest';
import { drawn } from '../../../support/boards';
import { queenside } from '../../../support/cli';

const hint = (board, input) => JSON.parse(queenside(['hint', board, '--json'], { input }).stdout);

const CORNER = ['Q.....', '......', '......', '......', '......', '......'];

test('the next queen comes with every elimination that leads to it', () => {
  expect(hint('-', '......\n...#..\n..#...\n....Q.\n......\n......')).toEqual({
    action: 'place',
    squares: [[2, 1]],
    text: [
      'Column c has only two squares left, c6 and c2. A queen on a4 would attack both, so a4 stays empty.',
      'Row 4 needs a queen, and b4 is its only open square.',
      'Place a queen on b4.',
    ].join('\n'),
  });
});

test("a file's queens can be lifted, but an ID's are given", () => {
  expect(hint('-', CORNER.join('\n'))).toMatchObject({ action: 'remove', squares: [[0, 0]] });
  expect(hint(makeId(drawn(...CORNER)))).toMatchObject({ action: 'none', squares: [] });
});

test('each board gets its own line', () => {
  const input = '.Q..\n...Q\nQ...\n..Q.\n\n.Q..\n...Q\nQ...\n....\n';
  const lines = queenside(['hint', '-', '--json'], { input }).stdout.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line).squares)).toEqual([[], [[3, 2]]]);
});

test('several boards are named as check names them', () => {
  expect(queenside(['hint', '-'], { input: 'Mine\n2413\n3x3:' }).stdout).toBe(
    'Board 1, "Mine" (line 2):\n  The board is solved.\n' +
      'Board 2 (line 3):\n  This board has no solution, wherever the queens go.\n',
  );
});

test('a printed puzzle can be piped in', () => {
  const { id } = JSON.parse(queenside(['puzzle', '--seed', 'tea', '--json']).stdout);
  expect(hint('-', queenside(['puzzle', '--seed', 'tea']).stdout)).toEqual(hint(id));
});

test('no solution is an answer, and a damaged ID is bad input', () => {
  expect(queenside(['hint', 3])).toMatchObject({ status: 0, stdout: expect.stringContaining('no solution') });
  expect(queenside(['hint', 'qs-qqqqqqqqqq'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('damaged'),
  });
});
