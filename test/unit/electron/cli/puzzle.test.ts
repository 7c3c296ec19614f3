import { expect, test } from 'vitest';
import { lettered } from '../../../support/boards';
import { queenside } from '../../../support/cli';
import { oracleSolutions } from '../../../support/oracle';

const json = (...args) => JSON.parse(queenside([...args, '--json']).stdout);
const squares = (pairs) => pairs.map(([row, col]) => ({ row, col }));

test('a seed fixes the puzzle, which has one solution', () => {
  const args = ['puzzle', '--size', 9, '--level', 'hard', '--seed', 'tea'];
  const puzzle = json(...args);
  expect(puzzle).toMatchObject({
    id: expect.stringMatching(/^qs-/),
    kind: 'classic',
    size: 9,
    level: 'hard',
  });
  expect(
    oracleSolutions({ size: 9, queens: squares(puzzle.queens), blocked: squares(puzzle.blocked) }),
  ).toHaveLength(1);
  expect(json(...args)).toEqual(puzzle);
});

test.each(['regions', 'no-touching'])(
  '--kind %s gives a puzzle with regions, which check reads back',
  (kind) => {
    const puzzle = json('puzzle', '--kind', kind, '--size', 7, '--seed', 'tea');
    expect(puzzle).toMatchObject({ kind, size: 7, level: 'medium', queens: [], blocked: [] });
    const [only, ...others] = oracleSolutions(lettered(kind, ...puzzle.regions));
    expect(others).toEqual([]);
    expect(json('check', puzzle.id)).toMatchObject({ kind, regions: puzzle.regions, completion: only });
  },
);

test('without a seed, each puzzle is new', () => {
  expect(json('puzzle', '--size', 16).id).not.toBe(json('puzzle', '--size', 16).id);
});

test('a daily puzzle is the same in every time zone', () => {
  const inZone = (TZ) =>
    queenside(['puzzle', '--daily', '2027-01-04'], { env: { ...process.env, TZ } }).stdout;
  expect(inZone('Pacific/Pago_Pago')).toMatch(/^Medium [\w ]*puzzle, 7 × 7 \(qs-\w+\)\n/);
  expect(inZone('Pacific/Kiritimati')).toBe(inZone('Pacific/Pago_Pago'));
});

test("a day's warm-up is Easy, and of another kind than its challenge", () => {
  const warmUp = json('puzzle', '--daily', '2027-01-04', '--warm-up');
  expect(warmUp).toMatchObject({ size: 7, level: 'easy' });
  expect(warmUp.kind).not.toBe(json('puzzle', '--daily', '2027-01-04').kind);
});

test.each([
  [['--size', '5'], 'from 6 to 16, not "5"'],
  [['--kind', 'stars'], 'classic, regions or no-touching, not "stars"'],
  [['--kind', 'regions', '--size', '13'], 'from 6 to 12, not "13"'],
  [['--kind', 'regions', '--size', '6', '--level', 'expert'], 'too small for Expert'],
  [['--warm-up'], '--warm-up needs --daily'],
  [['--level', 'tough'], 'not "tough"'],
  [['--daily', '2027-02-30'], '2027-02-30 does not exist'],
  [['--daily', '--size', '8'], 'cannot be used with'],
])('puzzle %j is refused in one line', (args, cause) => {
  const { status, stdout, stderr } = queenside(['puzzle', ...args]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});
