import { MAX_SIZE } from '../../board/size';
import type { AttackTable } from './attack-table';
import type { Budget } from './budget';
import { keepMatchable } from './matching';
import { bitIndex, countBits, lowestBit } from './rows';

const rowsOfRegion = new Int32Array(MAX_SIZE);
const columnsOfRegion = new Int32Array(MAX_SIZE);

/** A round of matchings, with the search's own work on the regions, takes a node for this many squares of free rows. */
const SQUARES_IN_A_NODE = 7;

/**
 * Queens pair rows with columns, regions with rows, and regions with columns. This closes, in `masks`, each square that
 * one of those matchings cannot use, and is false if one cannot be made. A search would take years to see that 17 rows
 * do not fit in 16 columns.
 */
export function narrow(table: AttackTable, masks: Int32Array, freeRows: number, budget: Budget): boolean {
  if (table.kind === 'classic') return keepMatchable(masks, freeRows);
  do {
    budget.nodes -= (table.size * countBits(freeRows)) / SQUARES_IN_A_NODE;
    if (!keepMatchable(masks, freeRows) || !matchRegions(table, masks, freeRows)) return false;
  } while (closeUnmatched(table, masks, freeRows));
  return true;
}

/** Works out the rows and the columns that each region can still take. */
function matchRegions({ size, houses }: AttackTable, masks: Int32Array, freeRows: number): boolean {
  let freeRegions = 0;
  for (let region = 0; region < size; region++) {
    let rows = 0;
    let columns = 0;
    for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
      const row = bitIndex(lowestBit(rest));
      const open = masks[row] & houses[(2 * size + region) * size + row];
      if (open !== 0) rows |= 1 << row;
      columns |= open;
    }
    rowsOfRegion[region] = rows;
    columnsOfRegion[region] = columns;
    if (rows !== 0) freeRegions |= 1 << region;
  }
  return (
    countBits(freeRegions) === countBits(freeRows) &&
    keepMatchable(rowsOfRegion, freeRegions) &&
    keepMatchable(columnsOfRegion, freeRegions)
  );
}

/** Closes the squares whose region cannot take their row or their column, and says whether there were any. */
function closeUnmatched({ size, houses }: AttackTable, masks: Int32Array, freeRows: number): boolean {
  let closed = 0;
  for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
    const row = bitIndex(lowestBit(rest));
    let usable = 0;
    for (let region = 0; region < size; region++) {
      const columns = columnsOfRegion[region] & -((rowsOfRegion[region] >> row) & 1);
      usable |= columns & houses[(2 * size + region) * size + row];
    }
    closed |= masks[row] & ~usable;
    masks[row] &= usable;
  }
  return closed !== 0;
}
