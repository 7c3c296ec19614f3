import { freshAttempt } from '@shared/board/attempt';
import { withNextMark, withNextRegion } from '@shared/picture/mend';
import { expect, test } from 'vitest';
import { drawn, lettered } from '../../../support/boards';
import { markRows } from '../../../support/pictures';

/** What `look` sees after each of three clicks. */
function clicking(attempt, click, look) {
  return [1, 2, 3].map(() => look((attempt = click(attempt))));
}

test('clicks take a square through a cross and a queen, and back to empty', () => {
  const start = freshAttempt(lettered('regions', 'AB', 'AB'));
  const seen = clicking(
    start,
    (now) => withNextMark(now, { row: 0, col: 1 }),
    (now) => markRows(now)[0],
  );
  expect(seen).toEqual(['.x', '.Q', '..']);
});

test('a click clears a given queen or a block', () => {
  const cleared = [0, 1].reduce(
    (now, col) => withNextMark(now, { row: 0, col }),
    freshAttempt(drawn('Q#', '..')),
  );
  expect(cleared).toEqual(freshAttempt(drawn('..', '..')));
});

test('clicks move a square through the regions beside it and back, but never empty a region', () => {
  const read = freshAttempt(lettered('regions', 'AABB', 'ACCB', 'DCCB', 'DDDD'));
  const regionAt = (at) => (now) => 'ABCD'[now.puzzle.regions.map[at]];
  expect(clicking(read, (now) => withNextRegion(now, { row: 1, col: 0 }, read), regionAt(4))).toEqual([
    'C',
    'D',
    'A',
  ]);

  const lone = freshAttempt(lettered('regions', 'AB', 'BB'));
  expect(withNextRegion(lone, { row: 0, col: 0 }, lone)).toBe(lone);
});
