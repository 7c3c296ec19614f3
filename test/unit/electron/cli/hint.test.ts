import { makeId } from '@shared/id/id';
import { expect, test } from 'vitest';
import { drawn, lettered } from '../../../support/boards';
import { queenside } from '../../../support/cli';

const hint = (board, input) => JSON.parse(queenside(['hint', board, '--json'], { input }).stdout);

const CORNER = ['Q.....', '......', '......', '......', '......', '......'];

test('the next queen comes with every cross that leads to it, and the techniques used', () => {
  expect(hint('-', '......\n...#..\n..#...\n....Q.\n......\n......')).toEqual({
    action: 'place',
    squares: [[1, 5]],
    text: [
      'Crossfire: Row 4 has only two open squares, a4 and b4. A queen on a5 or b5 would attack both. Those squares stay empty.',
      'Row 5 needs a queen, and f5 is its only open square.',
      'Place a queen on f5.',
    ].join('\n'),
    techniques: ['Crossfire', 'Last square'],
  });
});

test('regions go by their letters', () => {
  const { text, techniques } = hint(
    makeId(lettered('no-touching', 'AAABB', 'AAACB', 'ACCCB', 'DDCCE', 'DDCCE')),
  );
  expect(text).toMatch(/^Confined: The open squares of region E all lie within column e\./);
  expect(techniques).toEqual(['Confined', 'Last square']);
});

test("a file's queens can be removed, but an ID's are given", () => {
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
