import type { Position, Solution } from '../board/position';
import { MAX_SIZE } from '../board/size';
import { attackTableOf, type AttackTable } from './attack-table';
import { rootOf, type Branch } from './branch';
import type { Budget } from './budget';
import { fitsKernel, kernelFindsAny } from './kernel';
import { bitIndex, columnsOf, countBits, fullRow, lowestBit, type Rows } from './rows';
import { NO_HOUSE, tightestHouse } from './tightest';

export type Completion =
  | { readonly status: 'completable'; readonly solution: Solution }
  | { readonly status: 'dead-end' }
  | { readonly status: 'undecided' }; // The budget ran out, which proves nothing.

export interface Found {
  readonly solutions: Solution[];
  /** False when the budget ran out before the search had either reached its limit or tried everything. */
  readonly decided: boolean;
}

/** About a tenth of a second. */
const DEFAULT_NODES = 1_000_000;
/** Most searches end sooner than this, and would only be slowed by the kernel. */
const EASY_NODES = 500;
/** Fewer rows take less time to search than to hand to the kernel. */
const LEAST_KERNEL_ROWS = 9;

export function complete(position: Position, nodes = DEFAULT_NODES): Completion {
  return completeBranch(rootOf(position), { nodes });
}

/** Classic only. */
export function completeRows(rows: Rows): Completion {
  const free = fullRow(rows.length);
  return completeBranch({
    table: attackTableOf({ size: rows.length }),
    rows,
    freeRows: free,
    freeCols: free,
  });
}

export function completeBranch(branch: Branch, budget: Budget = { nodes: DEFAULT_NODES }): Completion {
  const { solutions, decided } = new Search(branch, 1, budget).run();
  if (solutions.length > 0) return { status: 'completable', solution: solutions[0] };
  return { status: decided ? 'dead-end' : 'undecided' };
}

export function solutionWithin(branch: Branch, budget: Budget): Solution | undefined {
  return new Search(branch, 1, budget).run().solutions.at(0);
}

/** Up to `limit` solutions, in no particular order. A limit of 2 tests for uniqueness. */
export function findSolutions(position: Position, limit: number, nodes = DEFAULT_NODES): Found {
  return new Search(rootOf(position), limit, { nodes }).run();
}

/** Any solution may come up, though not all equally often. `random` gives numbers from 0 up to 1. */
export function randomSolution(position: Position, random: () => number): Solution | undefined {
  const anyBit = (mask: number): number => 1 << columnsOf(mask)[Math.floor(random() * countBits(mask))];
  return new Search(rootOf(position), 1, { nodes: DEFAULT_NODES }, anyBit).run().solutions.at(0);
}

/** The row masks at each depth. A search runs to its end without a pause, so all can share them. */
const masks = new Int32Array((MAX_SIZE + 1) * MAX_SIZE);

/** Depth-first search that always fills the tightest house. Once it proves hard, the kernel prunes for it. */
class Search {
  readonly #root: Branch;
  readonly #table: AttackTable;
  readonly #limit: number;
  readonly #budget: Budget;
  readonly #chooseBit: (mask: number) => number;
  readonly #columns: number[];
  readonly #solutions: Solution[] = [];
  #tried = 0;

  constructor(root: Branch, limit: number, budget: Budget, chooseBit = lowestBit) {
    this.#root = root;
    this.#table = root.table;
    this.#limit = limit;
    this.#budget = budget;
    this.#chooseBit = chooseBit;
    this.#columns = root.rows.map(bitIndex);
  }

  run(): Found {
    const { rows, freeRows, freeCols } = this.#root;
    masks.set(rows);
    if (!rows.includes(0)) this.#descend(0, freeRows, freeCols);
    return {
      solutions: this.#solutions,
      decided: this.#solutions.length >= this.#limit || this.#budget.nodes >= 0,
    };
  }

  /** Returns true to stop the whole search. `level` is where this depth's masks start. */
  #descend(level: number, freeRows: number, freeCols: number): boolean {
    if (freeRows === 0) return this.#solutions.push([...this.#columns]) >= this.#limit;
    const { size, houses } = this.#table;
    const house = tightestHouse(this.#table, masks, level, freeRows);
    if (house === NO_HOUSE || this.#kernelRefutes(level, freeRows, freeCols)) return false;

    for (let rows = house < size ? 1 << house : freeRows; rows !== 0;) {
      const rowBit = this.#chooseBit(rows);
      const row = bitIndex(rowBit);
      rows ^= rowBit;
      for (let open = masks[level + row] & houses[house * size + row]; open !== 0;) {
        if (--this.#budget.nodes < 0) return true;
        this.#tried++;
        const bit = this.#chooseBit(open);
        open ^= bit;
        if (!this.#place(level, freeRows ^ rowBit, row, bitIndex(bit))) continue;
        if (this.#descend(level + MAX_SIZE, freeRows ^ rowBit, freeCols ^ bit)) return true;
      }
    }
    return false;
  }

  /** Writes the next depth's masks, and says whether each free row still has an open square. */
  #place(level: number, freeRows: number, row: number, col: number): boolean {
    const { size, attacks } = this.#table;
    const queen = (row * size + col) * size;
    for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
      const other = bitIndex(lowestBit(rest));
      const mask = masks[level + other] & ~attacks[queen + other];
      if (mask === 0) return false;
      masks[level + MAX_SIZE + other] = mask;
    }
    this.#columns[row] = col;
    return true;
  }

  #kernelRefutes(level: number, freeRows: number, freeCols: number): boolean {
    if (this.#tried < EASY_NODES || countBits(freeRows) < LEAST_KERNEL_ROWS) return false;
    const part = { table: this.#table, rows: masks.subarray(level, level + MAX_SIZE), freeRows, freeCols };
    return fitsKernel(part) && !kernelFindsAny(part, this.#budget);
  }
}
