import type { House } from '../board/rules';
import type { Square } from '../board/square';
import type { Rung } from './deduce';
import { chainFrom, type Chain } from './chain';
import { has, listShared } from './square-set';
import type { Worksheet } from './worksheet';
import type { Pattern } from './evidence';

// Which of the steps on offer a person would see first.

/** A pattern on a worksheet, in its numbers. */
export interface Sighting {
  readonly rung: Rung;
  readonly houses: readonly number[];
  readonly covers: readonly number[];
  readonly crosses: readonly number[];
}

/** Of the houses with one open square, the one with the fewest squares to look at. */
export function easiestLastSquare(sheet: Worksheet): { house: House; square: Square } | undefined {
  const { houses, members } = sheet.layout;
  const area = (house: number): number => listShared(members[house], members[house]).length;
  const house = [...houses.keys()]
    .filter((each) => sheet.counts[each] === 1)
    .sort((a, b) => area(a) - area(b))
    .at(0);
  return house === undefined
    ? undefined
    : { house: houses[house], square: sheet.layout.squareAt(sheet.openIn(house)[0]) };
}

/** A diagonal is as hard to follow as this many more squares. */
const DIAGONAL_EFFORT = 2;
/** A region catches the eye before a row or column with the same open squares. */
const LINE_EFFORT = 0.1;

/**
 * Of the easiest patterns, one that leads to a queen, then the one with the fewest squares to look at, then the
 * one with the most crosses. With `targets`, only crosses on those squares count.
 */
export function easiestPattern(
  sheet: Worksheet,
  rungs: readonly Rung[],
  targets?: readonly number[],
): Sighting | undefined {
  const after = sheet.copy();
  for (const rung of rungs) {
    const found: { sighting: Sighting; leads: number; effort: number }[] = [];
    rung.find(sheet, (houses, covers, out) => {
      const crosses = targets?.filter((target) => has(out, target)) ?? listShared(out, out);
      if (crosses.length === 0) return;
      after.reset(sheet).closeAll(out);
      const diagonals = covers.filter((cover) => cover >= sheet.counts.length).length;
      const lines = houses.filter((house) => sheet.layout.houses[house].kind !== 'region').length;
      found.push({
        sighting: { rung, houses: [...houses], covers: [...covers], crosses },
        leads: Number(!targets && after.counts.includes(1)),
        effort: houses.reduce(
          (sum, house) => sum + sheet.counts[house],
          diagonals * DIAGONAL_EFFORT + lines * LINE_EFFORT,
        ),
      });
    });
    found.sort(
      (a, b) =>
        b.leads - a.leads || a.effort - b.effort || b.sighting.crosses.length - a.sighting.crosses.length,
    );
    if (found.length > 0) return found[0].sighting;
  }
  return undefined;
}

export function patternFrom(sheet: Worksheet, { rung, houses, covers, crosses }: Sighting): Pattern {
  const { layout } = sheet;
  const squares = (indices: readonly number[]): Square[] => indices.map((index) => layout.squareAt(index));
  const open = houses.map((house) => sheet.openIn(house));
  const waysWith = (one: number): Square[][] =>
    open[1]
      .filter((other) => !has(layout.attacks[one], other))
      .map((other) => squares([...new Set([one, other])]));
  return {
    technique: rung.technique,
    houses: houses.map((house) => layout.houses[house]),
    open: open.map(squares),
    covers: covers.map((cover) => layout.zones[cover]),
    ways: rung.technique === 'linked-pairs' ? open[0].flatMap(waysWith) : [],
    crosses: squares(crosses),
  };
}

/** A square that no chain rules out weighs more than any house of squares that chains do. */
const UNSETTLED_EFFORT = 1000;

/**
 * The shortest chain in the house that takes the least following to settle. `queens` are a solution's, and only
 * save time: no chain can rule them out.
 */
export function easiestChain(
  sheet: Worksheet,
  queens: readonly number[],
): { house: number; square: number; chain: Chain } | undefined {
  const chains = new Map<number, Chain | undefined>();
  let best: ReturnType<typeof easiestChain>;
  let least = Infinity;
  for (const house of [...sheet.counts.keys()].sort((a, b) => sheet.counts[a] - sheet.counts[b])) {
    let effort = 0;
    let shortest: typeof best;
    for (const square of sheet.openIn(house)) {
      if (queens.includes(square) || effort >= least) continue;
      if (!chains.has(square)) chains.set(square, chainFrom(sheet, square));
      const chain = chains.get(square);
      effort += chain ? 1 + chain.forced.length : UNSETTLED_EFFORT;
      if (chain && chain.forced.length < (shortest?.chain.forced.length ?? Infinity))
        shortest = { house, square, chain };
    }
    if (shortest && effort < least) [best, least] = [shortest, effort];
  }
  return best;
}
