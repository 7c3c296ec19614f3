import { isEmpty, type Position } from '../../board/position';
import { allSquares, squareIndex } from '../../board/square';
import { SYMMETRIES, turnSquare } from '../../board/symmetry';
import { nextSquares, rootOf } from '../search/branch';

/** For each square in reading order, how many solutions put a queen on it. */
export type Heat = readonly number[];

/** What some of a plan's units add up to. */
export interface Sum {
  total: bigint;
  /** The squares that their solutions stand on, by weight. Empty unless the count was asked to map them. */
  readonly visits: number[];
}

/** What numbering needs of a count. A plain value: it can be kept, and posted to a worker. */
export interface Tally {
  readonly total: bigint;
  /**
   * The number of solutions that start in a certain way, under the columns of the first free rows: "3",
   * "3,0". Numbering adds to it, up to a few thousand entries, and works out again whatever is missing.
   */
  readonly prefixes: Map<string, bigint>;
}

export function emptySum({ size }: Position, mapped: boolean): Sum {
  return { total: 0n, visits: Array<number>(mapped ? size * size : 0).fill(0) };
}

export function addSums(a: Sum, b: Sum): Sum {
  return { total: a.total + b.total, visits: a.visits.map((visits, square) => visits + b.visits[square]) };
}

/** The heat of the solutions that a mapped sum stands for. */
export function heatOf(position: Position, { visits }: Sum): Heat {
  if (!isEmpty(position)) return visits;
  // An empty board's units stand for their rotations and mirrors too.
  const { size } = position;
  return allSquares(size).map(
    (square) =>
      SYMMETRIES.reduce((sum, each) => sum + visits[squareIndex(turnSquare(square, each, size), size)], 0) /
      SYMMETRIES.length,
  );
}

/** The heat of the first free row is the count of each shortest prefix. */
export function tallyFrom(position: Position, sum: Sum): Tally {
  const root = rootOf(position);
  const heat = heatOf(position, sum);
  const first = root.freeRows === 0 ? [] : nextSquares(root);
  const prefixes = new Map(
    first.map((square) => [String(square.col), BigInt(heat[squareIndex(square, position.size)])]),
  );
  return { total: sum.total, prefixes };
}
