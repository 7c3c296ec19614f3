import type { Solution } from '../board/position';
import { MAX_SIZE } from '../board/size';
import type { AttackTable } from './attack-table';
import type { Branch } from './branch';
import type { Budget } from './budget';
import { bitIndex, lowestBit } from './rows';
import { NO_HOUSE, tightestHouse } from './tightest';

type ChooseBit = (mask: number) => number;

/**
 * Up to `limit` solutions, by a depth-first search that always fills the tightest house. It starts much sooner than
 * the kernel and goes much slower. `chooseBit` picks which of a mask's squares to try next.
 */
export function backtrack(
  root: Branch,
  limit: number,
  budget: Budget,
  chooseBit: ChooseBit = lowestBit,
): Solution[] {
  const search = {
    table: root.table,
    limit,
    budget,
    chooseBit,
    columns: root.rows.map(bitIndex),
    solutions: [],
  };
  masks.set(root.rows);
  descend(search, 0, root.freeRows);
  return search.solutions;
}

interface Search {
  readonly table: AttackTable;
  readonly limit: number;
  readonly budget: Budget;
  readonly chooseBit: ChooseBit;
  readonly columns: number[];
  readonly solutions: Solution[];
}

/** The row masks at each depth. A search runs to its end without a pause, so all can share them. */
const masks = new Int32Array((MAX_SIZE + 1) * MAX_SIZE);

/** Returns true to stop the whole search. `level` is where this depth's masks start. */
function descend(search: Search, level: number, freeRows: number): boolean {
  const { table, budget, chooseBit, columns } = search;
  if (freeRows === 0) return search.solutions.push([...columns]) >= search.limit;
  const house = tightestHouse(table, masks, level, freeRows);
  if (house === NO_HOUSE) return false;

  for (let rows = rowsOpenIn(table, house, level, freeRows); rows !== 0;) {
    const row = bitIndex(chooseBit(rows));
    const otherRows = freeRows ^ (1 << row);
    rows ^= 1 << row;
    for (
      let open = masks[level + row] & table.houses[house * table.size + row];
      open !== 0;
      open ^= 1 << columns[row]
    ) {
      if (--budget.nodes < 0) return true;
      columns[row] = bitIndex(chooseBit(open));
      const lives = place(table, level, otherRows, row * table.size + columns[row]);
      if (lives && descend(search, level + MAX_SIZE, otherRows)) return true;
    }
  }
  return false;
}

function rowsOpenIn({ size, houses }: AttackTable, house: number, level: number, freeRows: number): number {
  if (house < size) return 1 << house;
  let rows = 0;
  for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
    const row = bitIndex(lowestBit(rest));
    const open = masks[level + row] & houses[house * size + row];
    // The sign bit says whether any square is open, without a branch that would often be mispredicted.
    rows |= ((open | -open) >>> 31) << row;
  }
  return rows;
}

/** Writes the next depth's masks, and says whether each free row still has an open square. */
function place({ size, attacks }: AttackTable, level: number, freeRows: number, square: number): boolean {
  for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
    const row = bitIndex(lowestBit(rest));
    const mask = masks[level + row] & ~attacks[square * size + row];
    if (mask === 0) return false;
    masks[level + MAX_SIZE + row] = mask;
  }
  return true;
}
