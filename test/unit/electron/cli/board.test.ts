import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, queenside } from '../../../support/cli';

const run = (input, ...args) => queenside([args[0], '-', ...args.slice(1)], { input });
const checked = (input, ...options) => JSON.parse(run(input, 'check', '--json', ...options).stdout);

/** With a region for each row, No touching has the 14 orders of five in which no neighbours meet (OEIS A002464). */
const STRIPES = 'AAAAA\nBBBBB\nCCCCC\nDDDDD\nEEEEE';

test('a letter grid is No touching, unless --kind says otherwise', () => {
  const counts = [[], ['--kind', 'regions'], ['--kind', 'classic']].map(
    (kind) => run(STRIPES, 'count', ...kind).stdout,
  );
  expect(counts).toEqual(['14\n', '10\n', '10\n']);
});

test('a board without regions cannot be played as a kind that needs them', () => {
  for (const refused of [
    run('2413', 'check', '--kind', 'regions'),
    queenside(['solve', 8, '--kind', 'regions']),
  ])
    expect(refused).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/has no regions/) });
});

test('an ambiguous board names the readings, and --reading chooses one without touching other boards', () => {
  expect(run('[1,2,1]', 'check').stderr).toMatch(/--reading from-0 or --reading from-1/);
  expect(checked('[1,2,1]', '--reading', 'from-1').queens).toEqual([
    [0, 0],
    [1, 1],
    [2, 0],
  ]);
  expect(checked('x.\n..', '--reading', 'from-0', '--reading', 'x').queens).toEqual([[0, 0]]);
  expect(checked('[1,3,0,2]', '--reading', 'from-1').status).toBe('solved');
});

test.each(['classic', 'regions', 'no-touching'])(
  'a %s puzzle reads back whole from all that is printed',
  (kind) => {
    const puzzle = (...options) =>
      queenside(['puzzle', '--kind', kind, '--size', 7, '--seed', 'tea', ...options]).stdout;
    const record = puzzle('--json');
    const byId = queenside(['check', JSON.parse(record).id, '--json']).stdout;
    const shape = ({ regions = [], ...rest }) => {
      const letters = regions.join('');
      return { ...rest, regions: [...letters].map((letter) => letters.indexOf(letter)) };
    };
    expect(JSON.parse(byId).kind).toBe(kind);
    for (const text of [puzzle(), record, byId])
      expect(shape(checked(text))).toEqual(shape(JSON.parse(byId)));
  },
);

test("CSPLib's queens are given, so they are never named as queens to lift", () => {
  expect(checked('letting n = 4\nletting init = [[0,0]]')).toMatchObject({
    status: 'dead-end',
    given: [[0, 0]],
  });
});

test.skipIf(process.platform === 'win32')("a shell's <(…) is read like a file", () => {
  const { stdout } = spawnSync('bash', ['-c', '"$0" "$1" count <(echo 8x8: a1)', process.execPath, CLI]);
  expect(String(stdout)).toBe('4\n');
});

test('--kind no-touching judges queens that come without regions', () => {
  const solved = run(STRIPES, 'solve', '--format', 'list').stdout;
  const statuses = run(solved, 'check', '--json', '--kind', 'no-touching').stdout.match(
    /(?<="status":")\w+/g,
  );
  expect(statuses).toEqual(Array(14).fill('solved'));
  expect(run('2 4 1 3', 'check', '--json', '--kind', 'no-touching').stdout).not.toContain('regions');
  expect(
    run('4x4: a1 b2 a4 d4', 'check', '--kind', 'no-touching')
      .stdout.match(/share .*/g)
      .sort(),
  ).toEqual(['share a corner.', 'share column a.', 'share row 4.']);
});

test('numbers that could be regions or lists are one board or several, as --reading says', () => {
  const stripes = '1 2 3 4\n'.repeat(4);
  expect(run(stripes, 'check').stderr).toMatch(/--reading regions or --reading lists/);
  expect(run(stripes, 'count', '--reading', 'regions').stdout).toBe('2\n');
  expect(run(stripes, 'check', '--reading', 'lists').stdout.match(/^Board \d/gm)).toHaveLength(4);
});

test('a skipped line is named on standard error, and changes no result', () => {
  expect(run('8x8: a1\nSteps: 1023', 'count')).toEqual({
    status: 0,
    stdout: '4\n',
    stderr: 'queenside: Line 2 was skipped: "Steps: 1023"\n',
  });
});
