import type { Position } from '../../board/position';
import { MAX_SIZE, sizeName } from '../../board/size';
import { onBoard, readingOrder, squareAt, squareIndex, squareName, type Square } from '../../board/square';
import { certain, choice, type FoundBoard } from '../reading';
import { checkSize, Misread, quote } from './misread';

// From squares that are named one by one to a position, however they were written.

export type Pair = readonly [row: number, col: number];

const UNSIZED = 'These pairs do not show the size of the board. State it first, as in "8x8: (0, 0) (1, 2)".';

/** The bases are what the first row and the first column are called. */
export function squareOfPair(pair: unknown, size: number, base: number, colBase = base): Square {
  if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(Number.isInteger))
    throw new Misread('Each square must be two whole numbers: [row, column].');
  const square = { row: Number(pair[0]) - base, col: Number(pair[1]) - colBase };
  if (onBoard(square, size)) return square;
  const board = `${sizeName(size)} board, whose rows and columns count from ${base}`;
  throw new Misread(`${quote(`[${pair.join(',')}]`)} is off the ${board}.`);
}

/** A square that is listed again changes nothing. */
export function positionOf(size: number, queens: Square[], blocked: Square[]): Position {
  const [taken, closed] = [queens, blocked].map((list) => new Set(list.map((at) => squareIndex(at, size))));
  if ([...taken].some((index) => closed.has(index))) throw new Misread('A queen stands on a blocked square.');
  const inOrder = (set: Set<number>): Square[] =>
    [...set].sort((a, b) => a - b).map((at) => squareAt(at, size));
  return { size, queens: inOrder(taken), blocked: inOrder(closed) };
}

/** Where the number of queens may give the size, none can be named twice. */
export function positionOfQueens(size: number, named: readonly Square[]): Position {
  const queens = named.toSorted(readingOrder);
  const twice = queens.find((queen, at) => at > 0 && readingOrder(queen, queens[at - 1]) === 0);
  if (twice) throw new Misread(`The square ${squareName(twice, size)} is named twice.`);
  return { size, queens, blocked: [] };
}

/** Pairs count from 0 if any is 0, and from 1 if any is n, which is their number unless it is stated. */
export function boardOfPairs(pairs: readonly Pair[], statedSize?: number): FoundBoard {
  const size = checkSize(statedSize ?? pairs.length);
  const counted = (base: number, colBase = base, n = size): Position => {
    const queens = pairs.map((pair) => squareOfPair(pair, n, base, colBase));
    return positionOfQueens(n, queens);
  };
  const [rowBase, colBase] = [0, 1].map((axis) => Number(pairs.every((pair) => pair[axis] > 0)));
  const most = Math.max(...pairs.flat());
  const hasZero = rowBase === 0 || colBase === 0;
  if (!statedSize && (most < size - 1 || most > size - 1 + Math.max(rowBase, colBase)))
    throw new Misread(UNSIZED);
  if (hasZero ? most < size : most >= size) return certain('pairs', counted(hasZero ? 0 : 1));
  if (!hasZero) {
    const ambiguity = `These pairs have neither 0 nor ${size}, so they could count from 0 or from 1.`;
    const readings = ([0, 1] as const).map((base) =>
      choice(`from-${base}`, `Counted from ${base}`, counted(base)),
    );
    return { form: 'pairs', ambiguity, readings };
  }
  const mixed = counted(rowBase, colBase);
  if (statedSize || size === MAX_SIZE) return certain('pairs', mixed);
  const ambiguity = `These pairs have both 0 and ${size}: rows and columns count differently, or a queen is missing.`;
  const readings = [
    choice('mixed', `Rows counted from ${rowBase}, and columns from ${colBase}`, mixed),
    choice('from-0', 'Counted from 0, with a queen missing', counted(0, 0, size + 1)),
  ];
  return { form: 'pairs', ambiguity, readings };
}
