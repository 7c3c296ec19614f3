import { attackedBy, countPairs, findConflicts, isSolved } from '@shared/board/conflict';
import { squaresOn } from '@shared/board/lane';
import { sharedZone } from '@shared/board/rules';
import { allSquares } from '@shared/board/square';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyScatteredRegions, anySize, anySquares, drawn, lettered, queensAt } from '../../../support/boards';
import { attackingPairs, attacks } from '../../../support/oracle';

const anyBoard = anySize.chain((size) =>
  fc.record({ size: fc.constant(size), queens: anySquares(size, 40) }),
);

test('1 3 0 4 2 has two conflicts, both on distant diagonals', () => {
  expect(findConflicts({ size: 5, queens: queensAt(1, 3, 0, 4, 2) })).toEqual([
    { zone: { kind: 'diagonal', index: -1 }, queens: queensAt(1, -1, -1, 4) },
    { zone: { kind: 'diagonal', index: 2 }, queens: queensAt(-1, -1, 0, -1, 2) },
  ]);
});

test('conflicts are exactly the pairs of queens that attack each other', () => {
  fc.assert(
    fc.property(anyBoard, ({ size, queens }) => {
      const conflicts = findConflicts({ size, queens });
      const pairs = attackingPairs(queens);
      expect(countPairs(conflicts)).toBe(pairs.length);
      for (const [a, b] of pairs) {
        const { zone } = conflicts.find((each) => each.queens.includes(a) && each.queens.includes(b));
        expect(sharedZone({ size }, a, b)).toEqual(zone);
        expect(squaresOn(zone, size)).toEqual(expect.arrayContaining([a, b]));
      }
    }),
  );
});

test('two queens that share a row and a region are one pair', () => {
  const board = lettered('regions', 'AABB', 'AABB', 'CCDD', 'CCDD');
  const queens = [0, 1].map((col) => ({ row: 0, col }));
  expect(countPairs(findConflicts({ ...board, queens }))).toBe(1);
});

test('pairs are counted once on boards with regions, however crowded', () => {
  const anyRegionBoard = fc.integer({ min: 1, max: 8 }).chain((size) =>
    fc.record({
      size: fc.constant(size),
      regions: anyScatteredRegions(size),
      queens: anySquares(size, 40),
    }),
  );
  fc.assert(
    fc.property(anyRegionBoard, (board) => {
      expect(countPairs(findConflicts(board))).toBe(attackingPairs(board.queens, board).length);
    }),
  );
});

test('a square is attacked when any queen attacks it', () => {
  fc.assert(
    fc.property(anyBoard, ({ size, queens }) => {
      const squares = allSquares(size);
      const expected = squares.map((square) => queens.some((queen) => attacks(queen, square)));
      expect(squares.map(attackedBy({ size }, queens))).toEqual(expected);
    }),
  );
});

test('a board is solved by n queens at peace, and no other number', () => {
  expect(isSolved(drawn('.Q..', '...Q', 'Q...', '..Q.'))).toBe(true);
  expect(isSolved(drawn('.Q..', '...Q', 'Q...', '....'))).toBe(false);
  expect(isSolved(drawn('.Q..', '...Q', 'Q...', '...Q'))).toBe(false);
  expect(isSolved(drawn('QQ..', '...Q', 'Q...', '..Q.'))).toBe(false);
});
