import type { Partition, Layout } from './layout';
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
    for (const partition of layout.housePartitions) {
      const cover = layout.members[partition[first]];
      if (partition[first] === house || subtract(out, own, cover)) continue;
      intersect(out, open, cover);
      if (subtract(out, out, own)) report([house], [partition[first]], out);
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
    const { housePartitions, diagonalPartitions, size } = sheet.layout;
    const diagonals = count <= MOST_WITH_DIAGONALS ? diagonalPartitions : [];
    const isLine = (partition: number): boolean => partition < 2;
    housePartitions.forEach((_, base) => {
      housePartitions.forEach((partition, cover) => {
        if (base === cover) return;
        const search = new CoverSearch(
          sheet,
          count,
          isLine(cover) ? [partition, ...diagonals] : [partition],
          report,
        );
        // Two lines meet in one square, so `count` of them cover no more of a line than that.
        const most = isLine(base) && isLine(cover) ? count : FILLED - 1;
        for (let house = base * size; house < (base + 1) * size; house++) {
          if (sheet.counts[house] <= most) search.consider(house);
        }
        search.run();
      });
    });
  };
}

/** Takes houses in turn, and covers the first bare square of each with one zone after another. */
class CoverSearch {
  readonly #members: readonly SquareSet[];
  readonly #count: number;
  readonly #partitions: readonly Partition[];
  readonly #report: Report;
  /** `#bare[k]` holds the open squares outside the first k covers. The last set is for what is ruled out. */
  readonly #bare: readonly SquareSet[];
  readonly #candidates: number[] = [];
  readonly #houses: number[] = [];
  readonly #covers: number[] = [];

  constructor({ layout, open }: Worksheet, count: number, partitions: readonly Partition[], report: Report) {
    this.#members = layout.members;
    this.#count = count;
    this.#partitions = partitions;
    this.#report = report;
    this.#bare = scratchFor(layout);
    this.#bare[0].set(open);
  }

  /** Most houses cannot be covered even by themselves, and leaving them out saves most of the search. */
  consider(house: number): void {
    if (this.#canCover(house, 0)) this.#candidates.push(house);
  }

  run(from = 0): void {
    const last = this.#candidates.length - this.#count + this.#houses.length;
    for (let at = from; at <= last; at++) {
      this.#houses.push(this.#candidates[at]);
      this.#cover(at);
      this.#houses.pop();
    }
  }

  #canCover(house: number, used: number): boolean {
    const square = nextShared(this.#bare[used], this.#members[house]);
    if (square === NO_SQUARE) return true;
    if (used === this.#count) return false;
    for (const partition of this.#partitions) {
      subtract(this.#bare[used + 1], this.#bare[used], this.#members[partition[square]]);
      if (this.#canCover(house, used + 1)) return true;
    }
    return false;
  }

  #cover(at: number): void {
    const used = this.#covers.length;
    const square = nextShared(this.#bare[used], this.#members[this.#candidates[at]]);
    if (square === NO_SQUARE) return this.#houses.length < this.#count ? this.run(at + 1) : this.#finish();
    if (used === this.#count) return;
    for (const partition of this.#partitions) {
      subtract(this.#bare[used + 1], this.#bare[used], this.#members[partition[square]]);
      this.#covers.push(partition[square]);
      this.#cover(at);
      this.#covers.pop();
    }
  }

  #finish(): void {
    const out = this.#bare[this.#bare.length - 1];
    let any = subtract(out, this.#bare[0], this.#bare[this.#covers.length]);
    for (const house of this.#houses) any = subtract(out, out, this.#members[house]);
    if (any) this.#report(this.#houses, this.#covers, out);
  }
}

/** Two houses have at most `most` open squares each, and every way to fill both attacks a square. */
export function linkedPairs(most: number): Finder {
  return (sheet, report) => {
    const { attacks } = sheet.layout;
    const [out, attacked] = scratchFor(sheet.layout);
    const small: { house: number; squares: number[] }[] = [];
    for (let house = 0; house < sheet.counts.length; house++) {
      if (sheet.counts[house] > most) continue;
      const squares = sheet.openIn(house);
      for (const earlier of small) {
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
      small.push({ house, squares });
    }
  };
}
