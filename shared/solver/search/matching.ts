import type { Branch } from './branch';
import { bitIndex, columnsOf, lowestBit } from './rows';

/**
 * Whether every free row can have an open column of its own, as if queens were rooks. A search would take years to
 * see that 17 rows do not fit in 16 columns.
 */
export function rooksFit({ rows, freeRows }: Branch): boolean {
  const rowIn: number[] = [];
  let taken = 0;
  let tried = 0;

  /** Finds the row a column, by moving other rows on to new ones if need be. */
  function seat(row: number): boolean {
    const empty = lowestBit(rows[row] & ~taken);
    taken |= empty;
    let found = empty;
    while (found === 0) {
      const next = lowestBit(rows[row] & ~tried);
      if (next === 0) return false;
      tried |= next;
      if (seat(rowIn[bitIndex(next)])) found = next;
    }
    rowIn[bitIndex(found)] = row;
    return true;
  }

  return columnsOf(freeRows).every((row) => {
    tried = 0;
    return seat(row);
  });
}
