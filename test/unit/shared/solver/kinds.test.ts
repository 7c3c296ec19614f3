import { compareSolutions } from '@shared/board/position';
import { complete, findSolutions } from '@shared/solver/search/completion';
import { countSolutions, quickCount } from '@shared/solver/count/count';
import { estimate } from '@shared/solver/count/estimate';
import { listSolutions } from '@shared/solver/list/listing';
import { solutionNumber, solutionAt } from '@shared/solver/list/numbering';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { TOTALS } from '../../../support/reference';
import { empty, regionPosition, seeded, sizesTo } from './positions';

test('finds, counts, lists and numbers the solutions of region boards as the oracle does', () => {
  let solvable = 0;
  fc.assert(
    fc.property(regionPosition, fc.nat(), (position, pick) => {
      const all = oracleSolutions(position);
      const tally = countSolutions(position);
      expect(complete(position).status).toBe(all.length > 0 ? 'completable' : 'dead-end');
      expect(findSolutions(position, Infinity).solutions.sort(compareSolutions)).toEqual(all);
      expect([tally.total, quickCount(position)]).toEqual([BigInt(all.length), BigInt(all.length)]);
      expect([...listSolutions(position)]).toEqual(all);
      if (all.length === 0) return;
      solvable++;
      const at = pick % all.length;
      expect(solutionAt(position, BigInt(at + 1), tally)).toEqual(all[at]);
      expect(solutionNumber(position, all[at], tally)).toBe(BigInt(at + 1));
    }),
    { numRuns: 150 },
  );
  expect(solvable).toBeGreaterThan(15);
});

// Hertzsprung's problem, OEIS A002464, is No touching with a region for each row.
const NON_TOUCHING = [1, 0, 0, 2, 14, 90, 646, 5242, 47622, 479306, 5296790, 63779034];

const striped = (size) => ({
  ...empty(size),
  regions: { kind: 'no-touching', map: sizesTo(size).flatMap((row) => Array(size).fill(row - 1)) },
});

test.each(sizesTo(10))('a striped board of size %i has the published count', (size) => {
  expect(countSolutions(striped(size)).total).toBe(BigInt(NON_TOUCHING[size - 1]));
});

test('the estimate for a striped board is within a tenth of the published count', () => {
  const ratio = Number(estimate(striped(12), seeded(1)).total) / NON_TOUCHING[11];
  expect(Math.abs(ratio - 1)).toBeLessThan(0.1);
});

test('Regions with a region for each row is Classic, also where the search goes deep', () => {
  const position = { ...empty(13), regions: { ...striped(13).regions, kind: 'regions' } };
  expect(countSolutions(position).total).toBe(TOTALS[13]);
});
