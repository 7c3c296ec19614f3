import { allSquares, type Square } from '../board/square';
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

/** Points on a square that reaches from −1 to 1. */
const RING = range(8).flatMap((step) => {
  const along = step / 4 - 1;
  return [
    [along, -1],
    [1, along],
    [-along, 1],
    [-1, -along],
  ];
});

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
  const place = new Map(cells.map((cell) => [`${cell.square.row} ${cell.square.col}`, cell]));
  return cells.flatMap((cell) => {
    const { row, col } = cell.square;
    const others = [place.get(`${row} ${col + 1}`), place.get(`${row + 1} ${col}`)];
    return others.flatMap((other): [Cell, Cell][] => (other ? [[cell, other]] : []));
  });
}
