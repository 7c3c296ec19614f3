import { range } from '../range';
import type { Square } from './square';

export type LaneKind = 'row' | 'column' | 'diagonal' | 'antiDiagonal';

export interface Lane {
  readonly kind: LaneKind;
  readonly index: number;
}

const LANE_KINDS: readonly LaneKind[] = ['row', 'column', 'diagonal', 'antiDiagonal'];

/** Squares on one diagonal share `row - col`; on one anti-diagonal, `row + col`. */
export function laneIndex(kind: LaneKind, { row, col }: Square): number {
  switch (kind) {
    case 'row':
      return row;
    case 'column':
      return col;
    case 'diagonal':
      return row - col;
    case 'antiDiagonal':
      return row + col;
  }
}

/** `laneIndex` as people write it. */
export const LANE_FORMULA: Record<LaneKind, string> = {
  row: 'r',
  column: 'c',
  diagonal: 'r − c',
  antiDiagonal: 'r + c',
};

export function lanesThrough(square: Square): Lane[] {
  return LANE_KINDS.map((kind) => ({ kind, index: laneIndex(kind, square) }));
}

/** The lane's first and last squares, in reading order. */
export function endsOf({ kind, index }: Lane, size: number): [first: Square, last: Square] {
  const edge = size - 1;
  const ends = (first: number, last: number, colIn: (row: number) => number): [Square, Square] => [
    { row: first, col: colIn(first) },
    { row: last, col: colIn(last) },
  ];
  switch (kind) {
    case 'row':
      return [
        { row: index, col: 0 },
        { row: index, col: edge },
      ];
    case 'column':
      return ends(0, edge, () => index);
    case 'diagonal':
      return ends(Math.max(0, index), Math.min(edge, edge + index), (row) => row - index);
    case 'antiDiagonal':
      return ends(Math.max(0, index - edge), Math.min(edge, index), (row) => index - row);
  }
}

/** The lane's squares in reading order. */
export function squaresOn(lane: Lane, size: number): Square[] {
  const [first, last] = endsOf(lane, size);
  const [down, across] = [last.row - first.row, last.col - first.col];
  return range(Math.max(down, across) + 1).map((step) => ({
    row: first.row + step * Math.sign(down),
    col: first.col + step * Math.sign(across),
  }));
}
