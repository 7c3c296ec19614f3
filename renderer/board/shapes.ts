import type { Square } from '@shared/board/square';
import { range } from '@shared/range';

// SVG paths in board units: a square is 1 by 1. Many marks share one path, which keeps a 32 × 32 board cheap.

const CROWN =
  'm.25 .7l-.12-.37 .18 .18 0-.29 .12 .26 .07-.3 .07 .3 .12-.26 0 .29 .18-.18-.12 .37q-.25-.07-.5 0z';
const BASE = 'm.01 .05q.24-.07 .48 0l.03 .08q.01 .04-.04 .04h-.46q-.05 0-.04-.04z';
const PEARLS = ['m-.18-.42', 'm.18-.11', 'm.19-.04', 'm.19 .04', 'm.18 .11']
  .map((step) => `${step}a.05 .05 0 1 1 .1 0a.05 .05 0 1 1-.1 0`)
  .join('');

/** A queen on each square. Drawn with `transform="scale(…)"`, each shrinks about her own middle. */
export function queens(squares: readonly Square[], scale = 1): string {
  const corner = (index: number): number => (index + 0.5) / scale - 0.5;
  return squares.map(({ row, col }) => `M${corner(col)} ${corner(row)}${CROWN}${BASE}${PEARLS}`).join('');
}

/** Leaves a queen room in her square. */
export const QUEEN_SCALE = 0.84;

/** Fills the square at the origin. */
export const QUEEN = queens([{ row: 0, col: 0 }]);

/** Whole squares. */
export function cells(squares: readonly Square[]): string {
  return squares.map(({ row, col }) => `M${col} ${row}h1v1h-1z`).join('');
}

/** The edges between these squares and all others. Stroke it with round or square caps. */
export function outline(squares: readonly Square[]): string {
  const inside = new Set(squares.map(({ row, col }) => `${row} ${col}`));
  const edge = (row: number, col: number, path: string): string => (inside.has(`${row} ${col}`) ? '' : path);
  return squares
    .map(
      ({ row, col }) =>
        edge(row - 1, col, `M${col} ${row}h1`) +
        edge(row + 1, col, `M${col} ${row + 1}h1`) +
        edge(row, col - 1, `M${col} ${row}v1`) +
        edge(row, col + 1, `M${col + 1} ${row}v1`),
    )
    .join('');
}

export function gridLines(size: number): string {
  return range(size - 1)
    .map((at) => `M0 ${at + 1}h${size}M${at + 1} 0v${size}`)
    .join('');
}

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

export function rings(squares: readonly Square[]): string {
  return squares
    .map(({ row, col }) => `M${col}.42 ${row}.5a.08 .08 0 1 1 .16 0a.08 .08 0 1 1-.16 0`)
    .join('');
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
