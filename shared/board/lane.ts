import { range } from '../range';
import { columnName, onBoard, rowName, type Coordinates, type Square } from './square';

export type LaneKind = 'row' | 'column' | 'diagonal' | 'antiDiagonal';

export interface Lane {
  readonly kind: LaneKind;
  readonly index: number;
}

const KINDS: readonly LaneKind[] = ['row', 'column', 'diagonal', 'antiDiagonal'];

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
  return KINDS.map((kind) => ({ kind, index: laneIndex(kind, square) }));
}

/** The lane along which a queen on `a` attacks `b`. Two different squares share one lane at most. */
export function sharedLane(a: Square, b: Square): Lane | undefined {
  const kind = KINDS.find((each) => laneIndex(each, a) === laneIndex(each, b));
  return kind && { kind, index: laneIndex(kind, a) };
}

/** A number that no other lane has: a key for sets and maps. */
export function laneKey({ kind, index }: Lane): number {
  return index * KINDS.length + KINDS.indexOf(kind);
}

/** The lane's squares in reading order. */
export function squaresOn({ kind, index }: Lane, size: number): Square[] {
  const step = (at: number): Square => {
    if (kind === 'row') return { row: index, col: at };
    if (kind === 'column') return { row: at, col: index };
    return { row: at, col: kind === 'diagonal' ? at - index : index - at };
  };
  return range(size)
    .map(step)
    .filter((square) => onBoard(square, size));
}

/** "row 3", "column d" or "a diagonal": players have no names for diagonals. */
export function laneName({ kind, index }: Lane, size: number, coordinates: Coordinates = 'chess'): string {
  if (kind === 'row') return `row ${rowName(index, size, coordinates)}`;
  return kind === 'column' ? `column ${columnName(index, coordinates)}` : 'a diagonal';
}
