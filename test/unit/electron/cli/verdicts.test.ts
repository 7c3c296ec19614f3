import { expect, test } from 'vitest';
import { ENDLESS_ROWS } from '../../../support/boards';
import { queenside } from '../../../support/cli';

// It would come before the first solution of size 32, so it has none.
const HARD = '32x32: a32 c31 e30 b29 d28 i27 k26 m25 o24 f23 h22';

const json = (command, input, ...options) =>
  queenside([command, '-', '--json', ...options], { input })
    .stdout.trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('check and hint search on until a hard board is settled', () => {
  expect(json('check', HARD)).toMatchObject([{ status: 'dead-end' }]);
  expect(json('hint', HARD)).toMatchObject([{ action: 'remove', squares: [[10, 7]] }]);
});

test('--timeout leaves one board undecided, and the next is still answered', () => {
  const input = `${ENDLESS_ROWS.join('\n')}\n\n4x4: b4`;
  expect(json('check', input, '--timeout', 0.2)).toMatchObject([
    { status: 'undecided' },
    { status: 'completable' },
  ]);
  expect(json('hint', input, '--timeout', 0.2)).toMatchObject([{ action: 'none' }, { action: 'place' }]);
});

test.each(['0', '-1', 'soon', ''])('--timeout "%s" is refused', (seconds) => {
  const { status, stderr } = queenside(['check', 8, '--timeout', seconds]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--timeout must be a number of seconds')]);
});
