import type { Position } from '../board/position';
import { MAX_SIZE } from '../board/size';
import type { Square } from '../board/square';
import { bitIndex, columnsOf, fullRow, isOpen, lowestBit, rowsOf, withQueen, type Rows } from './rows';
import { COLUMNS, optionsOn, tightestLane } from './tightest';

/** A part of the search tree: row masks, and masks of the rows and columns that still lack a queen. */
export interface Branch {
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
  return { rows, freeRows, freeCols };
}

/** The square must be open. */
export function grow({ rows, freeRows, freeCols }: Branch, queen: Square): Branch {
  return {
    rows: withQueen(rows, queen),
    freeRows: freeRows & ~(1 << queen.row),
    freeCols: freeCols & ~(1 << queen.col),
  };
}

export function growIfOpen(branch: Branch, queen: Square): Branch | undefined {
  return isOpen(branch.rows, queen) ? grow(branch, queen) : undefined;
}

/** The open squares of the first free row. Trying them in turn finds solutions in order. */
export function nextSquares({ rows, freeRows }: Branch): Square[] {
  const row = bitIndex(lowestBit(freeRows));
  return columnsOf(rows[row]).map((col) => ({ row, col }));
}

const masks = new Int32Array(MAX_SIZE);

/** The open squares of the tightest row or column. Trying them in turn makes a small tree. */
export function tightestSquares({ rows, freeRows, freeCols }: Branch): Square[] {
  masks.set(rows);
  const lane = tightestLane(masks, 0, freeRows, freeCols);
  return columnsOf(optionsOn(masks, 0, freeRows, lane)).map((at) =>
    lane < COLUMNS ? { row: lane, col: at } : { row: at, col: lane - COLUMNS },
  );
}
