import { attemptFrom } from '@shared/board/attempt';
import { allSquares } from '@shared/board/square';
import { assess } from '@shared/generate/assess';
import { check } from '@shared/solver/check/check';
import { countSolutions, quickCount } from '@shared/solver/count/count';
import { estimate } from '@shared/solver/count/estimate';
import { listSolutions } from '@shared/solver/list/listing';
import { complete, randomSolution } from '@shared/solver/search/completion';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oracleSolutions, solves } from '../../../../support/oracle';
import { crampedBricks, randomRegionBoard } from '../../../../support/region-boards';
import { seeded, sizesTo } from '../positions';

const transposed = ({ size, regions, ...rest }) => ({
  ...rest,
  size,
  regions: { ...regions, map: allSquares(size).map(({ row, col }) => regions.map[col * size + row]) },
});

test('settles a board whose 17 rows have 16 columns between them', () => {
  const blocked = allSquares(32).filter(({ row, col }) => row < 17 && col < 16);
  expect(complete({ size: 32, queens: [], blocked }).status).toBe('dead-end');
});

test.each([
  ['columns', crampedBricks(14)],
  ['columns', crampedBricks(26)],
  ['rows', transposed(crampedBricks(26))],
])('settles at once a board whose regions have too few %s between them', (_, position) => {
  expect(complete(position, 200).status).toBe('dead-end');
  expect(assess(position).status).toBe('none');
  expect(quickCount(position)).toBe(0n);
  expect([...listSolutions(position)]).toEqual([]);
  expect(estimate(position, seeded(1)).seconds).toBeLessThan(60);
});

test('Check names a queen that takes a column which other regions need', () => {
  const queen = { row: 4, col: 9 };
  const position = crampedBricks(20, 10);
  position.regions.map[4 * 20 + 9] = 5;
  const verdict = check(attemptFrom({ ...position, queens: [queen] }));
  expect(verdict).toMatchObject({ status: 'dead-end', lift: [queen], fewest: true });
});

test('Check settles large region boards with no long search', () => {
  const verdicts = sizesTo(150).map((seed) => {
    const position = randomRegionBoard(seed);
    const { status, solution } = check(attemptFrom(position));
    if (status === 'completable') expect(solves(solution, position)).toBe(true);
    return status;
  });
  expect(new Set(verdicts)).toEqual(new Set(['completable', 'dead-end', 'unsolvable']));
});

test('loses no solution of boards large enough to be narrowed, by the oracle', () => {
  let several = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const board = randomRegionBoard(seed, [10, 14]);
      // Blocked squares keep the solutions few enough for the oracle, and spare one of them.
      const random = seeded(seed);
      const spared = randomSolution(board, random);
      const share = 1 - (board.regions.kind === 'regions' ? 8 : 4) / board.size;
      const blocked = spared
        ? allSquares(board.size).filter(({ row, col }) => spared[row] !== col && random() < share)
        : [];
      const position = { ...board, blocked };
      const all = oracleSolutions(position);
      expect([...listSolutions(position)]).toEqual(all);
      expect(countSolutions(position).total).toBe(BigInt(all.length));
      if (all.length > 1) several++;
    }),
    { numRuns: 40 },
  );
  expect(several).toBeGreaterThan(3);
});
