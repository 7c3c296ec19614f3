import type { Square } from '@shared/board/square';
import { range } from '@shared/range';

// SVG paths in board units: a square is 1 by 1. Many marks share one path, which keeps a 32 × 32 board cheap.

function circle(x: number, y: number, radius: number): string {
  const half = (by: number): string => `a${radius} ${radius} 0 1 1 ${by} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}`;
}

const CROWN =
  'M.25 .7L.13 .33L.31 .51L.31 .22L.43 .48L.5 .18L.57 .48L.69 .22L.69 .51L.87 .33L.75 .7Q.5 .63 .25 .7Z';
const BASE = 'M.26 .75Q.5 .68 .74 .75L.77 .83Q.78 .87 .73 .87H.27Q.22 .87 .23 .83Z';
const PEARLS = [
  [0.13, 0.33],
  [0.31, 0.22],
  [0.5, 0.18],
  [0.69, 0.22],
  [0.87, 0.33],
];

/** Fills the square at the origin. */
export const QUEEN = CROWN + BASE + PEARLS.map(([x, y]) => circle(x, y, 0.05)).join('');

/** The dark squares. As in chess, a1 is one. */
export function darkSquares(size: number): string {
  return range(size)
    .flatMap((row) =>
      range(size).map((col) => ((size - row + col) % 2 === 1 ? `M${col} ${row}h1v1h-1z` : '')),
    )
    .join('');
}

/** Lines of no length, which a round cap turns into dots. */
export function dots(squares: readonly Square[]): string {
  return squares.map(({ row, col }) => `M${col}.5 ${row}.5h0`).join('');
}

export function crosses(squares: readonly Square[]): string {
  return squares.map(({ row, col }) => `M${col}.34 ${row}.34l.32 .32m0-.32l-.32 .32`).join('');
}

/** Rounded squares, a little smaller than the board's. */
export function tiles(squares: readonly Square[]): string {
  const outline = 'h.5q.15 0 .15 .15v.5q0 .15-.15 .15h-.5q-.15 0-.15-.15v-.5q0-.15 .15-.15z';
  return squares.map(({ row, col }) => `M${col}.25 ${row}.1${outline}`).join('');
}

/** Brackets in a square's four corners, which stay clear of a queen's ring. */
export function corners(squares: readonly Square[]): string {
  const brackets = 'v-.2h.2m.52 0h.2v.2m0 .52v.2h-.2m-.52 0h-.2v-.2';
  return squares.map(({ row, col }) => `M${col}.04 ${row}.24${brackets}`).join('');
}

/** From the middle of one square to the middle of another. */
export function line(from: Square, to: Square): string {
  return `M${from.col}.5 ${from.row}.5L${to.col}.5 ${to.row}.5`;
}

/** From the first of the squares to the last. */
export function span(squares: readonly Square[]): string {
  return line(squares[0], squares[squares.length - 1]);
}
