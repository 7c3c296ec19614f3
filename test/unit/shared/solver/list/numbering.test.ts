import { countSolutions } from '@shared/solver/count/count';
import { solutionNumber, quickNumber, solutionAt } from '@shared/solver/list/numbering';
import { textbookSolutions } from '@shared/solver/textbook';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIRST_SOLUTIONS, TOTALS } from '../../../../support/reference';
import { anyPosition, empty } from '../positions';

test('numbers solutions as the textbook search meets them, counted or not', () => {
  fc.assert(
    fc.property(
      fc.oneof(anyPosition, fc.integer({ min: 1, max: 9 }).map(empty)),
      fc.nat(),
      (position, pick) => {
        const all = [...textbookSolutions('bitmask', position)];
        const tally = countSolutions(position);
        const at = pick % (all.length + 1); // Sometimes one past the end.
        const number = BigInt(at + 1);
        expect(solutionAt(position, number, tally)).toEqual(all[at]);
        expect(solutionAt(position, number)).toEqual(all[at]);
        if (all[at]) expect(solutionNumber(position, all[at], tally)).toBe(number);
      },
    ),
    { numRuns: 400 },
  );
});

test('the last solution of size 16 mirrors the first, also with a tally from another thread', () => {
  const tally = structuredClone(countSolutions(empty(16)));
  const last = FIRST_SOLUTIONS[16].map((col) => 15 - col);
  expect(solutionAt(empty(16), TOTALS[16], tally)).toEqual(last);
  expect(solutionNumber(empty(16), last, tally)).toBe(TOTALS[16]);
  expect(solutionAt(empty(16), 0n, tally)).toBeUndefined();
});

test('reaches an early solution of a board that cannot be counted', () => {
  expect(solutionAt(empty(28), 1n)).toEqual(FIRST_SOLUTIONS[28]);
});

test('refuses to number what is no solution', () => {
  expect(() => solutionNumber(empty(4), [0, 1, 2, 3], countSolutions(empty(4)))).toThrow('not a solution');
});

test('a win is numbered where that is quick', () => {
  expect(quickNumber([2, 0, 3, 1])).toEqual({ number: 2n, total: 2n });
  expect(quickNumber(FIRST_SOLUTIONS[14])).toEqual({ number: 1n, total: TOTALS[14] });
  expect(quickNumber(FIRST_SOLUTIONS[20])).toBeUndefined();
});
