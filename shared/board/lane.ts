import { range } from '../range';
import { onBoard, type Square } from './square';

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

/** The lane's squares in reading order. */
export function squaresOn({ kind, index }: Lane, size: number): Square[] {
  if (kind === 'row') return range(size).map((col) => ({ row: index, col }));
  if (kind === 'column') return range(size).map((row) => ({ row, col: index }));
  return range(size)
    .map((row) => ({ row, col: kind === 'diagonal' ? row - index : index - row }))
    .filter((square) => onBoard(square, size));
}

export function endsOf(lane: Lane, size: number): [first: Square, last: Square] {
  const squares = squaresOn(lane, size);
  return [squares[0], squares[squares.length - 1]];
}
