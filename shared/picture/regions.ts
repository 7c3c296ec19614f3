import { range } from '../range';
import { neighboursAmong, type Cell } from './cells';
import { brightness, distance, median, sum } from './pixels';

/** The same number for all the cells of a region. */
export type Grouping = ReadonlyMap<Cell, number>;

/** Two cells, and how much separates them. */
interface Link {
  readonly pair: readonly [Cell, Cell];
  readonly gap: number;
}

/** Where an edge is sampled, in squares from its middle. Some places are close enough to find a gap between dashes. */
const ALONG_AN_EDGE = [-0.3, -0.2, 0, ...range(11).map((step) => 0.17 + step / 75)];

/**
 * Sorts cells into `count` regions, if their borders or their colours leave no doubt. Borders come first, since a
 * game may dim or tint some of a region's squares. Colours tell only of the `open` cells, which are not blocked.
 */
export function findRegions(
  cells: readonly Cell[],
  open: readonly Cell[],
  count: number,
): Grouping | undefined {
  // A dark board may have light lines. Ours, with most of its squares in shadow, still has dark ones.
  const dark = median(cells.map(({ colour }) => brightness(colour))) < 100;
  return (
    (dark ? byBorders(cells, count, true) : undefined) ??
    byBorders(cells, count, false) ??
    byColours(open, count)
  );
}

/** Every line between two regions must be clearly heavier than every line inside one. */
function byBorders(cells: readonly Cell[], count: number, lightLines: boolean): Grouping | undefined {
  const links = neighboursAmong(cells).map((pair) => ({ pair, gap: lineWidth(pair, lightLines) }));
  const { groups, next } = join(cells, links, count);
  const inside = links.filter(({ pair: [a, b] }) => groups.get(a) === groups.get(b));
  return next > 1.25 * Math.max(...inside.map(({ gap }) => gap)) + 0.005 ? groups : undefined;
}

/** The two most alike regions must differ clearly more than the squares of one do. */
function byColours(cells: readonly Cell[], count: number): Grouping | undefined {
  const links = cells.flatMap((a, index) =>
    cells.slice(0, index).map((b): Link => ({ pair: [a, b], gap: distance(a.colour, b.colour) })),
  );
  const { groups, last, next } = join(cells, links, count);
  return last < 24 && next > 2 * last + 2 ? groups : undefined;
}

/**
 * Joins cells across the narrowest gaps until `count` groups are left. `last` is the widest gap that was crossed, and
 * `next` the one that would follow it, or 0 if the links cannot make so few groups.
 */
function join(
  cells: readonly Cell[],
  links: readonly Link[],
  count: number,
): { groups: Grouping; last: number; next: number } {
  const groups = new Map(cells.map((cell, index) => [cell, index]));
  let [left, last] = [cells.length, 0];
  for (const { pair, gap } of links.toSorted((a, b) => a.gap - b.gap)) {
    const [kept, joined] = pair.map((cell) => groups.get(cell) as number);
    if (kept === joined) continue;
    if (left === count) return { groups, last, next: gap };
    for (const [cell, group] of groups) if (group === joined) groups.set(cell, kept);
    [left, last] = [left - 1, gap];
  }
  return { groups, last, next: 0 };
}

/** How wide, in squares, a black line would be that held as much ink. */
function lineWidth([a, b]: readonly [Cell, Cell], lightLines: boolean): number {
  const light = (colour: Cell['colour']): number =>
    lightLines ? 255 - brightness(colour) : brightness(colour);
  // From the corners, which show the ground even under a queen in conflict.
  const [near, far] = [a, b].map(({ at }) =>
    median([-0.35, 0.35].flatMap((x) => [at(x, -0.35), at(x, 0.35)]).map(light)),
  );
  const inkAt = (along: number): number =>
    sum(
      range(17).map((step) => {
        const across = 0.5 + (step - 8) / 100;
        const seen = a.square.row === b.square.row ? a.at(across, along) : a.at(along, across);
        const [ground, other] = across < 0.5 ? [near, far] : [far, near];
        // Ink is seldom quite black, and does not show at all on a black square. Its other half then counts twice.
        return ((other < 50 ? 2 : 1) * Math.max(0, ground - light(seen))) / Math.max(40, ground - 30) / 100;
      }),
    );
  // A letter, a ring or a dashed cursor adds ink to parts of an edge. A border runs all along it.
  return Math.min(...ALONG_AN_EDGE.map(inkAt));
}
