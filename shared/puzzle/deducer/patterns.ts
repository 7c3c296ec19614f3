import type { Family, Layout } from './layout';
import {
  emptySet,
  has,
  intersect,
  nextShared,
  NO_SQUARE,
  subtract,
  unite,
  type SquareSet,
} from './square-set';
import { FILLED, type Worksheet } from './worksheet';

// Every pattern here survives a correct queen or cross: it still rules out the same squares, or an easier one does.
// So the order of steps never changes how far they reach, and neither does turning the board.

/**
 * Hears of each pattern that rules out an open square: the houses whose queens it is about, the zones that they
 * lie within, if any, and the squares ruled out. All three are reused, so copy what you keep.
 */
export type Report = (houses: readonly number[], covers: readonly number[], out: SquareSet) => void;

export type Finder = (sheet: Worksheet, report: Report) => void;

/** Sets to work in, by the size of the board. A finder runs to its end without a pause, so all can share them. */
const scratch: SquareSet[][] = [];

function scratchFor({ size }: Layout): SquareSet[] {
  return (scratch[size] ??= Array.from({ length: 6 }, () => emptySet(size)));
}

/** A house lies within another. */
export const confined: Finder = ({ layout, open, counts }, report) => {
  const [own, out] = scratchFor(layout);
  for (let house = 0; house < counts.length; house++) {
    if (counts[house] > layout.size || !intersect(own, open, layout.members[house])) continue;
    const first = nextShared(own, own);
    for (const family of layout.houseFamilies) {
      const cover = layout.members[family[first]];
      if (subtract(out, own, cover)) continue;
      intersect(out, open, cover);
      if (subtract(out, out, own)) report([house], [family[first]], out);
    }
  }
};

/** A square attacks every open square of a house that has at most `most`. */
export function crossfire(most = FILLED - 1): Finder {
  return ({ layout, open, counts }, report) => {
    const [out] = scratchFor(layout);
    for (let house = 0; house < counts.length; house++) {
      if (counts[house] > most) continue;
      const members = layout.members[house];
      let any = subtract(out, open, members);
      for (let at = nextShared(open, members); any && at !== NO_SQUARE; at = nextShared(open, members, at)) {
        any = intersect(out, out, layout.attacks[at]);
      }
      if (any) report([house], [], out);
    }
  };
}

/** Four lines that run in three directions are more than a person can spot. */
const MOST_WITH_DIAGONALS = 3;

/** `count` houses of one kind lie within `count` zones. */
export function covered(count: number): Finder {
  return (sheet, report) => {
    const { houseFamilies, diagonalFamilies, size } = sheet.layout;
    const diagonals = count <= MOST_WITH_DIAGONALS ? diagonalFamilies : [];
    const isLine = (family: number): boolean => family < 2;
    houseFamilies.forEach((_, base) => {
      houseFamilies.forEach((family, cover) => {
        if (base === cover) return;
        // Two lines meet in one square, so a longer line cannot be covered.
        const most = isLine(base) && isLine(cover) ? count : FILLED - 1;
        const houses = [];
        for (let house = base * size; house < (base + 1) * size; house++) {
          if (sheet.counts[house] <= most) houses.push(house);
        }
        findCovers(sheet, count, houses, isLine(cover) ? [family, ...diagonals] : [family], report);
      });
    });
  };
}

/** Takes houses in turn, and covers the first bare square of each with one zone after another. */
function findCovers(
  { layout, open }: Worksheet,
  count: number,
  candidates: readonly number[],
  families: readonly Family[],
  report: Report,
): void {
  const { members } = layout;
  // `bare[k]` holds the open squares outside the first k covers, and the last set is for the result.
  const bare = scratchFor(layout);
  const out = bare[bare.length - 1];
  const houses: number[] = [];
  const covers: number[] = [];

  function takeHouse(from: number): void {
    for (let at = from; at + count - houses.length <= candidates.length; at++) {
      houses.push(candidates[at]);
      cover(at);
      houses.pop();
    }
  }

  function cover(at: number): void {
    const left = bare[covers.length];
    const square = nextShared(left, members[candidates[at]]);
    if (square !== NO_SQUARE) {
      if (covers.length === count) return;
      for (const family of families) {
        subtract(bare[covers.push(family[square])], left, members[family[square]]);
        cover(at);
        covers.pop();
      }
    } else if (houses.length < count) {
      takeHouse(at + 1);
    } else {
      let any = subtract(out, open, left);
      for (const house of houses) any = subtract(out, out, members[house]);
      if (any) report(houses, covers, out);
    }
  }

  bare[0].set(open);
  takeHouse(0);
}

/** Two houses have two open squares each, and every way to fill both attacks a square. */
export const linkedPairs: Finder = (sheet, report) => {
  const { attacks } = sheet.layout;
  const [out, attacked] = scratchFor(sheet.layout);
  const pairs: { house: number; squares: number[] }[] = [];
  sheet.counts.forEach((count, house) => {
    if (count !== 2) return;
    const squares = sheet.openIn(house);
    for (const earlier of pairs) {
      let any = true;
      out.set(sheet.open);
      for (const one of earlier.squares) {
        for (const other of squares) {
          if (!any || has(attacks[one], other)) continue;
          unite(attacked, attacks[one], attacks[other]);
          any = intersect(out, out, attacked);
        }
      }
      if (any) report([earlier.house, house], [], out);
    }
    pairs.push({ house, squares });
  });
};
