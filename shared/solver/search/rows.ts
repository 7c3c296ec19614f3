import type { Position } from '../../board/position';
import type { Square } from '../../board/square';
import { attackTableOf } from './attack-table';

/**
 * A position as the fast searches hold it: for each row, a mask of the squares where its queen may stand.
 * Bit `c` is column `c`. Masks are signed 32-bit words, so compare them with 0 only by `===` and `!==`.
 */
export type Rows = readonly number[];

/** `(1 << size) - 1` would wrap to 0 at size 32. */
export function fullRow(size: number): number {
  return (-1 >>> (32 - size)) | 0;
}

export function lowestBit(mask: number): number {
  return mask & -mask;
}

/** The index of the highest bit. */
export function bitIndex(mask: number): number {
  return 31 - Math.clz32(mask);
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A mask's columns, from the left. */
export function columnsOf(mask: number): number[] {
  const columns = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) columns.push(bitIndex(lowestBit(rest)));
  return columns;
}

export function isOpen(rows: Rows, { row, col }: Square): boolean {
  return (rows[row] & (1 << col)) !== 0;
}

export function withBlocked(rows: Rows, squares: readonly Square[]): Rows {
  const left = [...rows];
  for (const { row, col } of squares) left[row] &= ~(1 << col);
  return left;
}

/** A queen's own row keeps only her square. Queens in conflict leave their rows with no open square. */
export function rowsOf(position: Position): Rows {
  const { attacks, size } = attackTableOf(position);
  const rows = [...withBlocked(Array<number>(size).fill(fullRow(size)), position.blocked)];
  for (const { row, col } of position.queens) {
    for (let other = 0; other < size; other++) rows[other] &= ~attacks[(row * size + col) * size + other];
  }
  return rows;
}
