import { compareSolutions } from '@shared/board/position';
import { familyOf } from '@shared/board/symmetry';
import { listSolutions } from '@shared/solver/list/listing';
import { textbookSolutions } from '@shared/solver/textbook';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solves } from '../../../../support/oracle';
import { DISTINCT, FIRST_SOLUTIONS } from '../../../../support/reference';
import { anyPosition, empty, sizesTo } from '../positions';

const leads = (solution) => compareSolutions(familyOf(solution)[0], solution) === 0;

function expectListing(position, distinct, expected, pick) {
  const list = (options) => [...listSolutions(position, { distinct, ...options })];
  const at = pick % expected.length;
  expect(list({})).toEqual(expected);
  expect(list({ backwards: true })).toEqual(expected.toReversed());
  if (expected.length === 0) return;
  expect(list({ after: expected[at] })).toEqual(expected.slice(at + 1));
  expect(list({ after: expected[at], backwards: true })).toEqual(expected.slice(0, at).reverse());
}

test('lists what the textbook search lists, in either direction and from any solution', () => {
  fc.assert(
    fc.property(anyPosition, fc.nat(), (position, pick) => {
      expectListing(position, false, [...textbookSolutions('bitmask', position)], pick);
    }),
    { numRuns: 200 },
  );
});

test.each(sizesTo(12))('lists all solutions of size %i, or the first of each family', (size) => {
  const all = [...textbookSolutions('bitmask', empty(size))];
  expectListing(empty(size), false, all, 5003);
  expectListing(empty(size), true, all.filter(leads), 1009);
});

test('lists the published number of families of size 14', () => {
  expect([...listSolutions(empty(14), { distinct: true })]).toHaveLength(Number(DISTINCT[14]));
});

test.each(sizesTo(32))('size %i starts with the published first solution', (size) => {
  expect(listSolutions(empty(size)).next().value).toEqual(FIRST_SOLUTIONS[size]);
});

test.each([20, 31, 32])('finds the last families of size %i', (size) => {
  const [last, previous] = listSolutions(empty(size), { distinct: true, backwards: true });
  expect(solves(last, empty(size)) && leads(last) && leads(previous)).toBe(true);
  expect(compareSolutions(previous, last)).toBeLessThan(0);
});
