import type { Position, Solution } from '../board/position';
import { MAX_SIZE } from '../board/size';
import { attacksAt, bitIndex, columnsOf, countBits, fullRow, lowestBit, rowsOf, type Rows } from './rows';
import { COLUMNS, optionsOn, tightestLane } from './tightest';

export type Completion =
  | { readonly status: 'completable'; readonly solution: Solution }
  | { readonly status: 'dead-end' }
  | { readonly status: 'undecided' }; // The budget ran out, which proves nothing.

export interface Found {
  readonly solutions: Solution[];
  /** False when the budget ran out before the search had either reached its limit or tried everything. */
  readonly decided: boolean;
}

/** Queens that may still be tried. Counting them, not time, gives the same answer on every machine. */
export interface Budget {
  nodes: number;
}

/** About a tenth of a second. */
const DEFAULT_NODES = 1_000_000;

export function complete(position: Position, nodes = DEFAULT_NODES): Completion {
  return completeRows(rowsOf(position), { nodes });
}

export function completeRows(rows: Rows, budget: Budget = { nodes: DEFAULT_NODES }): Completion {
  const { solutions, decided } = new Search(1, budget, lowestBit).run(rows);
  if (solutions.length > 0) return { status: 'completable', solution: solutions[0] };
  return { status: decided ? 'dead-end' : 'undecided' };
}

/** Up to `limit` solutions, in no particular order. A limit of 2 tests for uniqueness. */
export function findSolutions(position: Position, limit: number, nodes = DEFAULT_NODES): Found {
  return new Search(limit, { nodes }, lowestBit).run(rowsOf(position));
}

/** Any solution may come up, though not all equally often. `random` gives numbers from 0 up to 1. */
export function randomSolution(position: Position, random: () => number): Solution | undefined {
  const anyBit = (mask: number): number => 1 << columnsOf(mask)[Math.floor(random() * countBits(mask))];
  return new Search(1, { nodes: DEFAULT_NODES }, anyBit).run(rowsOf(position)).solutions.at(0);
}

/** The row masks at each depth. A search runs to its end without a pause, so all can share them. */
const masks = new Int32Array((MAX_SIZE + 1) * MAX_SIZE);

/** Depth-first search that always fills the row or column with the fewest open squares. */
class Search {
  readonly #limit: number;
  readonly #budget: Budget;
  readonly #choose: (options: number) => number;
  readonly #columns: number[] = [];
  readonly #solutions: Solution[] = [];

  constructor(limit: number, budget: Budget, choose: (options: number) => number) {
    this.#limit = limit;
    this.#budget = budget;
    this.#choose = choose;
  }

  run(rows: Rows): Found {
    masks.set(rows);
    this.#columns.push(...rows);
    this.#descend(0, fullRow(rows.length), fullRow(rows.length));
    return { solutions: this.#solutions, decided: this.#budget.nodes >= 0 };
  }

  /** Returns true to stop the whole search. `level` is where this depth's masks start. */
  #descend(level: number, freeRows: number, freeCols: number): boolean {
    if (freeRows === 0) return this.#solutions.push([...this.#columns]) >= this.#limit;

    const lane = tightestLane(masks, level, freeRows, freeCols);
    let options = optionsOn(masks, level, freeRows, lane);
    while (options !== 0) {
      if (--this.#budget.nodes < 0) return true;
      const choice = this.#choose(options);
      options ^= choice;
      const row = lane < COLUMNS ? lane : bitIndex(choice);
      const bit = lane < COLUMNS ? choice : 1 << (lane - COLUMNS);
      const otherRows = freeRows & ~(1 << row);
      if (!place(level, otherRows, row, bit)) continue;
      this.#columns[row] = bitIndex(bit);
      if (this.#descend(level + MAX_SIZE, otherRows, freeCols ^ bit)) return true;
    }
    return false;
  }
}

/** Writes the next depth's masks, and says whether each free row still has an open square. */
function place(level: number, freeRows: number, queenRow: number, bit: number): boolean {
  for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
    const row = bitIndex(lowestBit(rest));
    const mask = masks[level + row] & ~attacksAt(bit, Math.abs(row - queenRow));
    if (mask === 0) return false;
    masks[level + MAX_SIZE + row] = mask;
  }
  return true;
}
