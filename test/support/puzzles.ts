import { KINDS } from '@shared/board/rules';
import { generate } from '@shared/generate/generate';
import { levelsFor, sizesFor } from '@shared/deduce/level';
import fc from 'fast-check';
import { anySquares } from './boards';
import { without } from './player';

/** Every kind, size and level on offer. */
export const OFFERS = KINDS.flatMap((kind) => {
  const { least, most } = sizesFor(kind);
  return Array.from({ length: most - least + 1 }, (_, at) => least + at).flatMap((size) =>
    levelsFor(kind, size).map((level) => ({ kind, size, level })),
  );
});

export const anyPuzzle = (most) =>
  fc
    .tuple(fc.constantFrom(...OFFERS.filter(({ size }) => size <= most)), fc.string())
    .map(([offer, seed]) => generate({ ...offer, seed }).value);

/** Regions of any shape, in several pieces too. Row k has a square of region k, so none is missing. */
const anyRegions = (size) =>
  fc
    .tuple(
      fc.constantFrom('regions', 'no-touching'),
      fc.array(fc.nat(2 * size - 1), { minLength: size * size, maxLength: size * size }),
    )
    .map(([kind, draws]) => ({
      kind,
      map: draws.map((draw, at) => (at % size === 0 || draw >= size ? Math.floor(at / size) : draw)),
    }));

/** A board of any kind, with any number of solutions. */
export const anyBoard = (most, givens = 0) =>
  fc.integer({ min: 1, max: most }).chain((size) =>
    fc
      .tuple(anySquares(size, givens), anySquares(size, size * 3), fc.option(anyRegions(size), { freq: 2 }))
      .map(([queens, blocked, regions]) => ({
        size,
        queens,
        blocked: without(blocked, queens),
        ...(regions && { regions }),
      })),
  );

/** The number of pieces that the regions make, counted by flooding. */
export function countPieces({ size, regions: { map } }) {
  const left = new Set(map.keys());
  let pieces = 0;
  for (const start of left) {
    const piece = [start];
    left.delete(start);
    for (const at of piece) {
      const beside = [
        at - size,
        at + size,
        ...[at - 1, at + 1].filter((x) => Math.floor(x / size) === Math.floor(at / size)),
      ];
      piece.push(...beside.filter((other) => map[other] === map[at] && left.delete(other)));
    }
    pieces++;
  }
  return pieces;
}
