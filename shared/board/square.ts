import { range } from '../range';

/** Counted from 0, from the top left. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

/** How a text names squares and lanes: as on a chessboard, or by row and column index. */
export type Coordinates = 'chess' | 'indices';

export function sameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

export function hasSquare(squares: readonly Square[], square: Square): boolean {
  return squares.some((other) => sameSquare(other, square));
}

/** The square's place in reading order: a key for sets, maps and flat arrays. */
export function squareIndex({ row, col }: Square, size: number): number {
  return row * size + col;
}

export function squareAt(index: number, size: number): Square {
  return { row: Math.floor(index / size), col: index % size };
}

export function allSquares(size: number): Square[] {
  return range(size * size).map((index) => squareAt(index, size));
}

export function onBoard({ row, col }: Square, size: number): boolean {
  return row >= 0 && row < size && col >= 0 && col < size;
}

const neighbours: number[][][] = [];

/** For each `squareIndex`, those of the squares that share an edge with it. */
export function neighboursOn(size: number): readonly (readonly number[])[] {
  return (neighbours[size] ??= allSquares(size).map(({ row, col }) =>
    [
      { row: row - 1, col },
      { row: row + 1, col },
      { row, col: col - 1 },
      { row, col: col + 1 },
    ]
      .filter((square) => onBoard(square, size))
      .map((square) => squareIndex(square, size)),
  ));
}

/** Along rows and columns, so squares that share an edge are one step apart. */
export function stepsBetween(a: Square, b: Square): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

export function readingOrder(a: Square, b: Square): number {
  return a.row - b.row || a.col - b.col;
}

/** In chess names, a … z and then aa … af. */
export function columnName(col: number, coordinates: Coordinates = 'chess'): string {
  if (coordinates === 'indices') return String(col);
  return (col < 26 ? '' : 'a') + String.fromCharCode(97 + (col % 26));
}

/** In chess names, row 1 is at the bottom. */
export function rowName(row: number, size: number, coordinates: Coordinates = 'chess'): string {
  return String(coordinates === 'indices' ? row : size - row);
}

export function squareName({ row, col }: Square, size: number, coordinates: Coordinates = 'chess'): string {
  return coordinates === 'indices' ? `(${row},${col})` : columnName(col) + rowName(row, size);
}
