import { expect, test } from 'vitest';
import { queenside } from '../../../../support/cli';

const json = (...args) => JSON.parse(queenside(['puzzle', '--json', '--seed', 'tea', ...args]).stdout);

test('a design chooses its own kind and size, and JSON has its title and colours', () => {
  const { title, colours, regions, level } = json('--design', 'Heart');
  expect([title, level]).toEqual(['Heart', 'medium']);
  expect([...regions.join('')].filter((letter) => colours[letter] === 'red')).toHaveLength(27);
  expect(new Set(Object.values(colours)).size).toBe(regions.length);
});

test('a picture with blocked squares is printed with its regions, and reads back whole', () => {
  const { regions, blocked } = json('--design', 'cat');
  const { stdout } = queenside(['puzzle', '--seed', 'tea', '--design', 'cat']);
  const [title, ...rows] = stdout.trim().split('\n');
  expect(title).toMatch(/, with \w\d and \w\d blocked \(qs-/);
  expect(rows.map((row) => row.replaceAll(' ', ''))).toEqual(regions);
  expect(JSON.parse(queenside(['check', '-', '--json'], { input: stdout }).stdout)).toMatchObject({
    regions,
    blocked,
  });
});

test('any design keeps to the kind and size that are given', () => {
  expect(json('--design', 'any', '--kind', 'regions', '--size', '9')).toMatchObject({
    kind: 'regions',
    size: 9,
    title: expect.any(String),
  });
});

test.each([
  [['--design', 'hart'], /no design called "hart".* heart, /],
  [['--design', 'heart', '--size', '6'], /"heart" can only be No touching at size 8/],
  [['--design', 'any', '--kind', 'classic'], /can only be No touching .* or Regions/],
])('puzzle %j says what is on offer', (args, message) => {
  expect(queenside(['puzzle', ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
