import { MAX_SIZE } from '../board/size';
import { allSquares, stepsBetween, type Square } from '../board/square';
import { range } from '../range';
import { colourAt, distance, lengthOf, median, sum, type Box, type Pixels, type Rgb } from './pixels';

/** One square of a board, as a picture shows it. */
export interface Cell {
  readonly square: Square;
  /** The colour at a point, measured in squares from its middle. */
  readonly at: (x: number, y: number) => Rgb;
  /** The colour that a mark would stand on. */
  readonly colour: Rgb;
}

/** The ways out of a square: right, down, left and up. */
export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Points on a square that reaches from −1 to 1. */
const RING = SIDES.flatMap(([x, y]) =>
  range(8).map((step) => [x - y * (step / 4 - 1), y + x * (step / 4 - 1)]),
);

/** In reading order. */
export function cellsInBox(picture: Pixels, box: Box, size: number): Cell[] {
  const [width, height] = [lengthOf(box.x) / size, lengthOf(box.y) / size];
  return allSquares(size).map((square) => {
    const at = (x: number, y: number): Rgb =>
      colourAt(
        picture,
        box.x.from + (square.col + 0.5 + x) * width,
        box.y.from + (square.row + 0.5 + y) * height,
      );
    // The outer ring is clear of a queen. On a bare square the inner one is truer, since borders bleed.
    const [outer, inner] = [0.32, 0.2].map((reach) => toneOf(RING.map(([x, y]) => at(reach * x, reach * y))));
    const bare = inner.spread < outer.spread && distance(inner.colour, outer.colour) < 25;
    return { square, at, colour: (bare ? inner : outer).colour };
  });
}

/** The median colour, and how far the others lie from it. */
function toneOf(colours: readonly Rgb[]): { colour: Rgb; spread: number } {
  const [red, green, blue] = range(3).map((part) => median(colours.map((colour) => colour[part])));
  const colour: Rgb = [red, green, blue];
  return { colour, spread: sum(colours.map((other) => distance(other, colour))) };
}

/** Each pair that shares an edge, with the upper or left one first. */
export function neighboursAmong(cells: readonly Cell[]): [Cell, Cell][] {
  return cells.flatMap((cell, index) =>
    cells
      .slice(index + 1, index + 1 + MAX_SIZE)
      .flatMap((other): [Cell, Cell][] =>
        stepsBetween(cell.square, other.square) === 1 ? [[cell, other]] : [],
      ),
  );
}
