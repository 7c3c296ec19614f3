import { compareSolutions } from '@shared/board/position';
import { complete, findSolutions } from '@shared/solver/completion';
import { countSolutions, quickCount } from '@shared/solver/count';
import { listSolutions } from '@shared/solver/listing';
import { numberOf, solutionAt } from '@shared/solver/numbering';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { empty, regionPosition, sizesTo } from './positions';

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
      expect(numberOf(position, all[at], tally)).toBe(BigInt(at + 1));
    }),
    { numRuns: 150 },
  );
  expect(solvable).toBeGreaterThan(15);
});

// Hertzsprung's problem, OEIS A002464.
const NON_TOUCHING = [1, 0, 0, 2, 14, 90, 646, 5242, 47622, 479306];

test.each(sizesTo(10))(
  'No touching with a region for each row has the published count at size %i',
  (size) => {
    const map = sizesTo(size).flatMap((row) => Array(size).fill(row - 1));
    const position = { ...empty(size), regions: { kind: 'no-touching', map } };
    expect(countSolutions(position).total).toBe(BigInt(NON_TOUCHING[size - 1]));
  },
);
