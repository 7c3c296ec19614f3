import type { Position } from '../../board/position';
import { MAX_SIZE } from '../../board/size';
import type { Square } from '../../board/square';
import { attackTableOf, type AttackTable } from './attack-table';
import type { Budget } from './budget';
import { narrow } from './narrow';
import {
  bitIndex,
  columnsOf,
  countBits,
  fullRow,
  isOpen,
  lowestBit,
  rowsOf,
  withBlocked,
  type Rows,
} from './rows';
import { NO_HOUSE, tightestHouse } from './tightest';

/** A part of the search tree: row masks, and masks of the rows and columns that still lack a queen. */
export interface Branch {
  readonly table: AttackTable;
  readonly rows: Rows;
  readonly freeRows: number;
  readonly freeCols: number;
}

export function rootOf(position: Position): Branch {
  const rows = rowsOf(position);
  let freeRows = fullRow(position.size);
  let freeCols = freeRows;
  // A queen in conflict leaves her row free but with no open square, so the branch is a dead end.
  for (const { row, col } of position.queens.filter((queen) => isOpen(rows, queen))) {
    freeRows ^= 1 << row;
    freeCols ^= 1 << col;
  }
  return { table: attackTableOf(position), rows, freeRows, freeCols };
}

/** The square must be open. */
export function grow({ table, rows, freeRows, freeCols }: Branch, { row, col }: Square): Branch {
  const { size, attacks } = table;
  const queen = (row * size + col) * size;
  const left = rows.slice();
  for (let other = 0; other < size; other++) left[other] &= ~attacks[queen + other];
  return { table, rows: left, freeRows: freeRows & ~(1 << row), freeCols: freeCols & ~(1 << col) };
}

export function growIfOpen(branch: Branch, queen: Square): Branch | undefined {
  return isOpen(branch.rows, queen) ? grow(branch, queen) : undefined;
}

/** Blocking a queen's square leaves her row's mask at 0, which the caller must look for. */
export function block(branch: Branch, squares: readonly Square[]): Branch {
  return { ...branch, rows: withBlocked(branch.rows, squares) };
}

/** The open squares of the first free row. Trying them in turn finds solutions in order. */
export function nextSquares({ rows, freeRows }: Branch): Square[] {
  const row = bitIndex(lowestBit(freeRows));
  return columnsOf(rows[row]).map((col) => ({ row, col }));
}

const masks = new Int32Array(MAX_SIZE);

/** The branch after `narrow`. If that finds a dead end, no square is left open. */
export function narrowed(branch: Branch, budget: Budget): Branch {
  masks.set(branch.rows);
  if (!narrow(branch.table, masks, branch.freeRows, budget)) masks.fill(0);
  return { ...branch, rows: branch.rows.map((_, row) => masks[row]) };
}

/** The open squares of the tightest house. Trying them in turn makes a small tree. */
export function tightestSquares({ table, rows, freeRows }: Branch): Square[] {
  masks.set(rows);
  const house = tightestHouse(table, masks, 0, freeRows);
  const squares: Square[] = [];
  for (let row = 0; house !== NO_HOUSE && row < table.size; row++) {
    const open = rows[row] & table.houses[house * table.size + row];
    for (let rest = open; rest !== 0; rest &= rest - 1) squares.push({ row, col: bitIndex(lowestBit(rest)) });
  }
  return squares;
}

/** The branches that the tightest house divides this one into. */
export function childrenOf(branch: Branch): Branch[] {
  return tightestSquares(branch).map((square) => grow(branch, square));
}

/** The open squares of the free rows. */
export function countOpen({ rows, freeRows }: Branch): number {
  let open = 0;
  for (let rest = freeRows; rest !== 0; rest &= rest - 1) open += countBits(rows[bitIndex(lowestBit(rest))]);
  return open;
}
