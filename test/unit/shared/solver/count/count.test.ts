import { countSolutions, quickCount } from '@shared/solver/count/count';
import { textbookCount } from '@shared/solver/textbook';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queensAt } from '../../../../support/boards';
import { TOTALS } from '../../../../support/reference';
import { empty, nearlyFullPosition, sizesTo, smallPosition } from '../positions';

test.each(sizesTo(16))('size %i has the published number of solutions', (size) => {
  expect(countSolutions(empty(size)).total).toBe(TOTALS[size]);
});

test.each(sizesTo(32))('agrees with the textbook search on queens and blocked squares at size %i', (size) => {
  fc.assert(
    fc.property(nearlyFullPosition(size < 21 ? 11 : 16, fc.constant(size)), (position) => {
      expect(countSolutions(position).total).toBe(BigInt(textbookCount('bitmask', position)));
    }),
    { numRuns: 15 },
  );
});

test('agrees with the textbook search on small boards, conflicts included', () => {
  fc.assert(
    fc.property(smallPosition, (position) => {
      const expected = BigInt(textbookCount('scan', position));
      expect(countSolutions(position).total).toBe(expected);
      expect(quickCount(position)).toBe(expected);
    }),
    { numRuns: 300 },
  );
});

test('a mapped count gives the count for each square of the first row', () => {
  const { prefixes } = countSolutions(empty(9));
  for (let col = 0; col < 9; col++) {
    const pinned = { ...empty(9), queens: queensAt(col) };
    expect(prefixes.get(String(col))).toBe(BigInt(textbookCount('bitmask', pinned)));
  }
});

test('a pinned corner and a blocked one share out the solutions of size 15', () => {
  const pinned = countSolutions({ ...empty(15), queens: queensAt(0) });
  const blocked = countSolutions({ ...empty(15), blocked: queensAt(0) });
  expect(pinned.total + blocked.total).toBe(TOTALS[15]);
});

test('a quick count gives up on a large board', () => {
  expect(quickCount(empty(12))).toBe(TOTALS[12]);
  expect(quickCount(empty(32))).toBeUndefined();
  expect(quickCount({ ...empty(32), queens: queensAt(5) })).toBeUndefined();
});
