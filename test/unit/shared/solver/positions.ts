import { allSquares } from '@shared/board/square';
import { randomSolution } from '@shared/solver/search/completion';
import fc from 'fast-check';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { anySize, anySquares } from '../../../support/boards';
import { peaceful } from '../../../support/oracle';

export function seeded(seed) {
  const generator = xoroshiro128plus(seed);
  return () => uniformFloat64(generator);
}

export const empty = (size) => ({ size, queens: [], blocked: [] });

export const without = (squares, others) =>
  squares.filter(({ row, col }) => !others.some((other) => other.row === row && other.col === col));

/** Any queens, in conflict or not, and any blocked squares. */
export const smallPosition = fc
  .integer({ min: 1, max: 8 })
  .chain((size) => fc.tuple(fc.constant(size), anySquares(size, 3), anySquares(size, size * 2)))
  .map(([size, queens, blocked]) => ({ size, queens, blocked: without(blocked, queens) }));

/** A solution with up to `gaps` rows emptied, and then perhaps a stray queen and some blocked squares. */
export const nearlyFullPosition = (gaps, sizes = anySize) =>
  sizes
    .chain((size) =>
      fc.record({
        size: fc.constant(size),
        seed: fc.nat(),
        emptied: fc.uniqueArray(fc.nat(size - 1), {
          minLength: Math.min(size, gaps) >> 1,
          maxLength: Math.min(size, gaps),
          size: 'max',
        }),
        strays: anySquares(size, size),
        blocked: anySquares(size, size),
      }),
    )
    .map(({ size, seed, emptied, strays, blocked }) => {
      const solution = randomSolution(empty(size), seeded(seed)) ?? [];
      const kept = solution.flatMap((col, row) => (emptied.includes(row) ? [] : [{ row, col }]));
      const queens = peaceful([...kept, ...strays]).slice(0, kept.length + 1);
      return { size, queens, blocked: without(blocked, queens) };
    });

/** Regions in any number of pieces. Most squares join the nearest of n seeds. */
export const regionPosition = fc
  .tuple(fc.constantFrom('regions', 'no-touching'), fc.integer({ min: 1, max: 10 }), fc.nat())
  .chain(([kind, size, seed]) => {
    const random = seeded(seed);
    const anyOf = (length) => Math.floor(random() * length);
    const seeds = sizesTo(size).map((row) => ({ row: row - 1, col: anyOf(size) }));
    const nearest = (square) => {
      const distances = seeds.map(({ row, col }) => Math.abs(row - square.row) + Math.abs(col - square.col));
      const least = Math.min(...distances);
      return least > 0 && random() < 0.1 ? anyOf(size) : distances.indexOf(least);
    };
    const regions = { kind, map: allSquares(size).map(nearest) };
    // Blocked squares keep the solutions few enough for the oracle.
    const closed = allSquares(size).filter(() => random() < (kind === 'regions' ? 0.05 : (size - 5) / 9));
    return anySquares(size, 2).map((queens) => ({ size, regions, queens, blocked: without(closed, queens) }));
  });

export const anyPosition = fc.oneof(smallPosition, nearlyFullPosition(12));

export const sizesTo = (most) => Array.from({ length: most }, (_, at) => at + 1);
