import { squaresOn, type Lane } from '../board/lane';
import type { Square } from '../board/square';
import type { Branch } from '../solver/branch';
import { columnsOf, isOpen } from '../solver/rows';

/** The rows and then the columns that still need a queen. */
export function freeLanes({ freeRows, freeCols }: Branch): Lane[] {
  return [
    ...columnsOf(freeRows).map((index): Lane => ({ kind: 'row', index })),
    ...columnsOf(freeCols).map((index): Lane => ({ kind: 'column', index })),
  ];
}

export function openSquares({ rows }: Branch, lane: Lane): Square[] {
  return squaresOn(lane, rows.length).filter((square) => isOpen(rows, square));
}

/** The squares that are the last open one of a free row or column, or `stuck` if one has none. */
export function forcedSquares({ rows, freeRows, freeCols }: Branch): Square[] | 'stuck' {
  // Counts every column at once: a bit of `twice` is a column that is open in two rows or more.
  let once = 0;
  let twice = 0;
  for (const mask of rows) {
    if (mask === 0) return 'stuck';
    twice |= once & mask;
    once |= mask;
  }
  if ((freeCols & ~once) !== 0) return 'stuck';

  const forced: Square[] = [];
  for (let row = 0; row < rows.length; row++) {
    const mask = (rows[row] & (rows[row] - 1)) === 0 ? rows[row] : rows[row] & ~twice;
    if (mask === 0 || (freeRows & (1 << row)) === 0) continue;
    for (const col of columnsOf(mask)) forced.push({ row, col });
  }
  return forced;
}
