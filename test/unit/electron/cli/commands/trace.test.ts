import { once } from 'node:events';
import { expect, it } from 'vitest';
import { queenside, startQueenside } from '../../../../support/cli';

const steps = (...args) =>
  queenside(['trace', ...args, '--json'])
    .stdout.trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

it('prints the dry-run table as Markdown', () => {
  expect(queenside(['trace', 4, '--limit', 3]).stdout.split('\n')).toEqual([
    '| Row | Action          | Check |',
    '| --- | --------------- | ----- |',
    '| 0   | Place (0,0)     | safe |',
    '| 1   | Try (1,0)       | column |',
    '| 1   | Try (1,1)       | r − c |',
    '',
  ]);
});

it.each([
  [
    'scan',
    { row: 1, col: 0, action: 'reject', compared: [[0, 0]], clashes: [{ lane: 'column', queen: [0, 0] }] },
  ],
  ['sets', { row: 1, col: 0, action: 'reject', cols: [0], diagonals: [0], antiDiagonals: [0] }],
  ['bitmask', { row: 1, col: 2, action: 'place', p: '0100', cols: '0101', ld: '1100', rd: '0010' }],
])('gives the state of %s after each step as JSON', (algorithm, second) => {
  const all = steps(4, '--algorithm', algorithm);
  expect(all[1]).toMatchObject(second);
  const solutions = all.filter(({ action }) => action === 'solution');
  expect(solutions.map(({ queens }) => queens.map(([, col]) => col).join(''))).toEqual(['1302', '2031']);
});

it('follows the largest board up to a limit', () => {
  expect(steps(32, '--algorithm', 'bitmask', '--limit', 1000)).toHaveLength(1000);
});

it('ends quietly when its reader has seen enough', async () => {
  const child = startQueenside(['trace', 20]);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it.each([
  [['0'], 'from 1 to 32'],
  [['abc'], '"abc"'],
  [['4', '--algorithm', 'guess'], 'scan, sets, bitmask'],
  [['4', '--limit', '0'], '--limit'],
])('refuses %j', (args, cause) => {
  expect(queenside(['trace', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
