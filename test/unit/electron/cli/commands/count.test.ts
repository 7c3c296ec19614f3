import { expect, test } from 'vitest';
import { queenside } from '../../../../support/cli';
import { DISTINCT, TOTALS } from '../../../../support/reference';

test.each([
  [[3], 0],
  [[12], TOTALS[12]],
  [[14, '--distinct'], DISTINCT[14]],
  [[17, '--threads', 1], TOTALS[17]],
  [[17, '--threads', 2], TOTALS[17]],
])('count %j prints the bare number', (args, total) => {
  expect(queenside(['count', ...args])).toEqual({ status: 0, stdout: `${total}\n`, stderr: '' });
});

test('counts the completions of a board', () => {
  expect(queenside(['count', '-'], { input: '8x8: a1' }).stdout).toBe('4\n');
});

test.each(['0', '-1', '1.5', 'many', '99999'])('--threads %s is refused', (threads) => {
  const { status, stderr } = queenside(['count', 8, '--threads', threads]);
  expect(status).toBe(2);
  expect(stderr).toContain('--threads must be a whole number');
});

test('--distinct is refused on a board that is not empty', () => {
  const { status, stderr } = queenside(['count', '-', '--distinct'], { input: '8x8: a1' });
  expect(status).toBe(2);
  expect(stderr).toContain('--distinct needs an empty board');
});
