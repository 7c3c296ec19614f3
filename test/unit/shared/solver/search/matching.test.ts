import { allSquares } from '@shared/board/square';
import { rootOf } from '@shared/solver/search/branch';
import { complete } from '@shared/solver/search/completion';
import { rooksFit } from '@shared/solver/search/matching';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const boardOf = (size, isBlocked) => ({ size, queens: [], blocked: allSquares(size).filter(isBlocked) });

const fitByTrying = (open, used = []) =>
  used.length === open.length ||
  open[used.length].some((free, col) => free && !used.includes(col) && fitByTrying(open, [...used, col]));

test('agrees with trying every way to place the rooks', () => {
  const six = (each) => fc.array(each, { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(six(six(fc.boolean())), (open) => {
      expect(rooksFit(rootOf(boardOf(6, ({ row, col }) => !open[row][col])))).toBe(fitByTrying(open));
    }),
  );
});

test('settles a board whose 17 rows have 16 columns between them', () => {
  const cramped = (rows) => boardOf(32, ({ row, col }) => row < rows && col < 16);
  expect(rooksFit(rootOf(cramped(16)))).toBe(true);
  expect(complete(cramped(17)).status).toBe('dead-end');
});
