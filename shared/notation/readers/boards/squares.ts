import type { Position } from '../../../board/position';
import { hasSquare, onBoard, readingOrder, sameSquare, type Square } from '../../../board/square';
import { checkSize, Misread } from '../misread';

// From squares that are named one by one to a position, however they were written.

/** The base is what the first row and the first column are called. */
export function squareOfPair(pair: unknown, size: number, base: number, line?: number): Square {
  if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(Number.isInteger))
    throw new Misread(['not-two-numbers'], line);
  const square = { row: Number(pair[0]) - base, col: Number(pair[1]) - base };
  if (onBoard(square, size)) return square;
  throw new Misread(['pair-off-board', pair.map(Number), size, base], line);
}

/**
 * A square that is listed again changes nothing.
 * Accepts: `{"size":2,"queens":[[0,1],[0,1]]}`. Refuses: `{"size":2,"queens":[[0,1]],"blocked":[[0,1]]}`.
 */
export function positionOfSquares(size: number, queens: Square[], blocked: Square[]): Position {
  if (queens.some((at) => hasSquare(blocked, at))) throw new Misread(['queen-on-block']);
  const once = (list: Square[]): Square[] => list.toSorted(readingOrder).filter((...at) => !isRepeat(...at));
  return { size, queens: once(queens), blocked: once(blocked) };
}

/** Where the number of queens may give the size, none can be named twice. */
export function positionOfQueens(size: number, named: readonly Square[]): Position {
  const queens = named.toSorted(readingOrder);
  const twice = queens.find(isRepeat);
  if (twice) throw new Misread(['named-twice', twice, size]);
  return { size: checkSize(size), queens, blocked: [] };
}

function isRepeat(square: Square, at: number, sorted: readonly Square[]): boolean {
  return at > 0 && sameSquare(square, sorted[at - 1]);
}
