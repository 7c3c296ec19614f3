import { compareSolutions } from '@shared/board/position';
import { allSquares } from '@shared/board/square';
import { complete, findSolutions, randomSolution } from '@shared/solver/search/completion';
import { isOpen, rowsOf } from '@shared/solver/search/rows';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySize, anySquares } from '../../../../support/boards';
import { attacks, oracleCompletable, oracleSolutions, solves } from '../../../../support/oracle';
import { anyPosition, empty, seeded } from '../positions';

test('row masks leave open exactly the squares that no other queen attacks', () => {
  const boards = anySize.chain((size) => fc.tuple(fc.constant(size), anySquares(size, 5)));
  fc.assert(
    fc.property(boards, ([size, queens]) => {
      const rows = rowsOf({ size, queens, blocked: [] });
      const safe = (square) =>
        queens.every(
          (queen) => (queen.row === square.row && queen.col === square.col) || !attacks(queen, square),
        );
      expect(allSquares(size).filter((square) => isOpen(rows, square))).toEqual(
        allSquares(size).filter(safe),
      );
    }),
  );
});

test('completes a position exactly when the oracle can', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const completion = complete(position);
      expect(completion.status).toBe(oracleCompletable(position) ? 'completable' : 'dead-end');
      if (completion.status === 'completable') expect(solves(completion.solution, position)).toBe(true);
    }),
  );
});

test('finds every solution once', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const { solutions, decided } = findSolutions(position, Infinity);
      expect(decided).toBe(true);
      expect(solutions.sort(compareSolutions)).toEqual(oracleSolutions(position));
    }),
    { numRuns: 50 },
  );
});

test('stops at the limit', () => {
  expect(findSolutions(empty(32), 2)).toMatchObject({ solutions: { length: 2 }, decided: true });
});

test('is undecided, not a dead end, when the budget runs out', () => {
  expect(complete(empty(20), 10)).toEqual({ status: 'undecided' });
});

test.each([1, 4, 8, 20, 31, 32])('completes the empty board of size %i, in order and at random', (size) => {
  expect(solves(complete(empty(size)).solution, empty(size))).toBe(true);
  expect(solves(randomSolution(empty(size), seeded(size)), empty(size))).toBe(true);
});

test('random solutions reach all 40 of the 7 × 7 board, and none of the 3 × 3', () => {
  const random = seeded(1);
  const seen = new Set(Array.from({ length: 1000 }, () => String(randomSolution(empty(7), random))));
  expect(seen.size).toBe(40);
  expect(randomSolution(empty(3), random)).toBeUndefined();
});
