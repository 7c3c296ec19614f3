import type { Solution } from '../board/position';
import { MAX_SIZE } from '../board/size';
import type { Branch } from './branch';
import type { Budget } from './budget';
import { bitIndex, lowestBit } from './rows';
import { NO_HOUSE, tightestHouse } from './tightest';

/** The row masks at each depth. A search runs to its end without a pause, so all can share them. */
const masks = new Int32Array((MAX_SIZE + 1) * MAX_SIZE);

/**
 * Up to `limit` solutions, by a depth-first search that always fills the tightest house. It starts much sooner than
 * the kernel and goes much slower. `chooseBit` picks which of a mask's squares to try next.
 */
export function backtrack(root: Branch, limit: number, budget: Budget, chooseBit = lowestBit): Solution[] {
  const { table } = root;
  const { size, attacks, houses } = table;
  const columns = root.rows.map(bitIndex);
  const solutions: Solution[] = [];

  /** Returns true to stop the whole search. `level` is where this depth's masks start. */
  function descend(level: number, freeRows: number): boolean {
    if (freeRows === 0) return solutions.push([...columns]) >= limit;
    const house = tightestHouse(table, masks, level, freeRows);
    if (house === NO_HOUSE) return false;

    for (let rows = house < size ? 1 << house : freeRows; rows !== 0;) {
      const row = bitIndex(chooseBit(rows));
      const otherRows = freeRows ^ (1 << row);
      rows ^= 1 << row;
      for (
        let open = masks[level + row] & houses[house * size + row];
        open !== 0;
        open ^= 1 << columns[row]
      ) {
        if (--budget.nodes < 0) return true;
        columns[row] = bitIndex(chooseBit(open));
        if (place(level, otherRows, row * size + columns[row]) && descend(level + MAX_SIZE, otherRows))
          return true;
      }
    }
    return false;
  }

  /** Writes the next depth's masks, and says whether each free row still has an open square. */
  function place(level: number, freeRows: number, square: number): boolean {
    for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
      const row = bitIndex(lowestBit(rest));
      const mask = masks[level + row] & ~attacks[square * size + row];
      if (mask === 0) return false;
      masks[level + MAX_SIZE + row] = mask;
    }
    return true;
  }

  masks.set(root.rows);
  descend(0, root.freeRows);
  return solutions;
}
