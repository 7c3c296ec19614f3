import { range } from '../range';
import { SIDES, type Cell } from './cells';
import { distance, lengthOf, median, type Box, type Pixels } from './pixels';

/** Where a line may lie, in squares from the middle of the square before it. */
const ACROSS_A_LINE = range(40).map((step) => 0.36 + step / 100);

/**
 * Whether a square grid is only part of a board. Either its squares go on past a side, or the picture ends on an inner
 * line both across and down. A picture that ends so on all four sides is a close crop of a board without a frame.
 */
export function isCutOff({ width, height }: Pixels, { x, y }: Box, cells: readonly Cell[]): boolean {
  const size = Math.sqrt(cells.length);
  const margins = [width - x.to, height - y.to, x.from, y.from];
  const sides = SIDES.map((side, index) => {
    const [outer, ...inner] = ranksFrom(side, cells, size);
    const reach = 0.5 + (margins[index] * size) / lengthOf(x);
    const frame =
      reach > 0.8
        ? Infinity
        : lineAlong(outer, side, reach) - median(inner.map((rank) => lineAlong(rank, side, 1)));
    return { frame, goesOn: reach > 0.6 && goesOn(outer, side, Math.min(reach, 0.75)) };
  });
  const [right, bottom, left, top] = sides.map(({ frame }) => frame <= 1);
  return sides.some(({ frame, goesOn }) => goesOn || (frame > 4 && (left || right) && (top || bottom)));
}

/** The rows or the columns, from one side inwards. */
function ranksFrom([x, y]: readonly number[], cells: readonly Cell[], size: number): Cell[][] {
  const ranks = range(size).map((at) => cells.filter(({ square }) => (x ? square.col : square.row) === at));
  return x + y > 0 ? ranks.reverse() : ranks;
}

/** How wide a band of one colour runs beside all these cells, in hundredths of a square. */
function lineAlong(rank: readonly Cell[], [x, y]: readonly number[], reach: number): number {
  return ACROSS_A_LINE.filter((out) => {
    const seen = rank.map(({ at }) => at(out * x, out * y));
    const isEven = seen.every((colour) => distance(colour, seen[0]) < 50);
    return out < reach && isEven && rank.some(({ colour }) => distance(colour, seen[0]) > 60);
  }).length;
}

/** A page may have the colour of one region, but not of two. */
function goesOn(rank: readonly Cell[], [x, y]: readonly number[], out: number): boolean {
  const same = rank.filter(({ at, colour }) => distance(at(out * x, out * y), colour) < 15);
  return same.some(({ colour }) => distance(colour, same[0].colour) > 40);
}
