import type { AttackTable } from './attack-table';
import type { Branch } from './branch';
import { unlimited, type Budget } from './budget';
import { fitsKernel, KERNEL_ROWS_WITH_REGIONS, MAX_ROWS } from './kernel';
import { narrow } from './narrow';
import { bitIndex, countBits, lowestBit } from './rows';
import { NO_HOUSE, tightestHouse } from './tightest';

export interface SplitOptions {
  /** Queens to try before anything is left to the kernel, which is slow to start. Until then, parts are solutions. */
  readonly patience?: number;
  /** Tries squares in a random order. It gives numbers from 0 up to 1. */
  readonly random?: () => number;
}

/**
 * Splits a branch into parts that fit the kernel, depth first and always on the tightest house. The queen that leaves
 * the most squares open goes first, as the likeliest to lead to a solution. It ends early if the budget does.
 * When it has been long since the last part it yields nothing, so that the caller can look up.
 */
export function* partsOf(
  root: Branch,
  budget = unlimited(),
  options: SplitOptions = {},
): Generator<Branch | undefined, void, void> {
  if (root.rows.includes(0)) return;
  if (root.freeRows === 0 || (!options.patience && fitsKernel(root))) return yield root;
  const splitter = new Splitter(root, budget, options);
  while (!splitter.done) yield splitter.nextPart();
}

/** A square to try is one number, which sorts by merit: the merit, then five bits each of depth, row and column. */
const [ROW_SHIFT, DEPTH_SHIFT, MERIT_SHIFT] = [5, 10, 15];
const FIVE_BITS = 31;
const MOST_MERIT = 1024;
const NODES_IN_A_STEP = 1_000;

class Splitter {
  readonly #table: AttackTable;
  readonly #budget: Budget;
  readonly #random: (() => number) | undefined;
  /** At each depth: the row masks, and then the masks of the free rows and the free columns. */
  readonly #masks: Int32Array;
  /** A stack. Each depth's squares lie together, with the best on top. */
  readonly #toTry: number[] = [];
  #patience: number;

  constructor(
    { table, rows, freeRows, freeCols }: Branch,
    budget: Budget,
    { patience = 0, random }: SplitOptions,
  ) {
    this.#table = table;
    this.#budget = budget;
    this.#patience = patience;
    this.#random = random;
    this.#masks = new Int32Array((countBits(freeRows) + 1) * (table.size + 2));
    this.#masks.set([...rows, freeRows, freeCols]);
    this.#sortSquares(0, freeRows, this.#stackSquares(0, freeRows));
  }

  get done(): boolean {
    return this.#toTry.length === 0 || this.#budget.nodes < 0;
  }

  nextPart(): Branch | undefined {
    const { size } = this.#table;
    for (let tried = 0; tried < NODES_IN_A_STEP; tried++, this.#patience--) {
      const next = this.#toTry.pop();
      if (next === undefined || --this.#budget.nodes < 0) break;
      const depth = ((next >> DEPTH_SHIFT) & FIVE_BITS) + 1;
      if (!this.#place(depth, (next >> ROW_SHIFT) & FIVE_BITS, next & FIVE_BITS)) continue;
      const freeRows = this.#masks[depth * (size + 2) + size];
      if (freeRows === 0) return this.#branchAt(depth);
      const choices = this.#stackSquares(depth, freeRows);
      // A forced queen is quicker to follow here than in the kernel.
      const part =
        choices > 1 && this.#patience <= 0 && countBits(freeRows) <= MAX_ROWS && this.#branchAt(depth);
      if (part && fitsKernel(part, true)) {
        this.#toTry.length -= choices;
        return part;
      }
      if (choices > 1) this.#sortSquares(depth, freeRows, choices);
    }
    return undefined;
  }

  /** Writes a depth's masks from those above it, and says whether every row still has an open square. */
  #place(depth: number, row: number, col: number): boolean {
    const { size, attacks } = this.#table;
    const masks = this.#masks;
    const to = depth * (size + 2);
    const from = to - (size + 2);
    const queen = (row * size + col) * size;
    for (let other = 0; other < size; other++) {
      if ((masks[to + other] = masks[from + other] & ~attacks[queen + other]) === 0) return false;
    }
    masks[to + size] = masks[from + size] ^ (1 << row);
    masks[to + size + 1] = masks[from + size + 1] ^ (1 << col);
    return true;
  }

  /** Stacks the open squares of the tightest house, and says how many they are. */
  #stackSquares(depth: number, freeRows: number): number {
    const { size, houses } = this.#table;
    const level = depth * (size + 2);
    if (
      this.#worthNarrowing(depth, countBits(freeRows)) &&
      !narrow(this.#table, this.#masks.subarray(level), freeRows, this.#budget)
    )
      return 0;
    const house = tightestHouse(this.#table, this.#masks, level, freeRows);
    if (house === NO_HOUSE) return 0;
    const before = this.#toTry.length;
    for (let rows = house < size ? 1 << house : freeRows; rows !== 0; rows &= rows - 1) {
      const row = bitIndex(lowestBit(rows));
      for (let open = this.#masks[level + row] & houses[house * size + row]; open !== 0; open &= open - 1) {
        this.#toTry.push((depth << DEPTH_SHIFT) | (row << ROW_SHIFT) | bitIndex(lowestBit(open)));
      }
    }
    return this.#toTry.length - before;
  }

  /** Below the root of a Classic search, a matching costs more than it saves. */
  #worthNarrowing(depth: number, rows: number): boolean {
    return this.#table.kind === 'classic' ? depth === 0 && rows > MAX_ROWS : rows > KERNEL_ROWS_WITH_REGIONS;
  }

  /** Gives the top `count` squares their merit, and sorts them by insertion. */
  #sortSquares(depth: number, freeRows: number, count: number): void {
    const toTry = this.#toTry;
    for (let first = toTry.length - count, at = first; at < toTry.length; at++) {
      const merit = this.#random
        ? Math.floor(this.#random() * MOST_MERIT)
        : this.#leftOpen(depth, freeRows, toTry[at]);
      const square = toTry[at] | (merit << MERIT_SHIFT);
      let to = at;
      for (; to > first && toTry[to - 1] > square; to--) toTry[to] = toTry[to - 1];
      toTry[to] = square;
    }
  }

  #leftOpen(depth: number, freeRows: number, square: number): number {
    const { size, attacks } = this.#table;
    const queen = (((square >> ROW_SHIFT) & FIVE_BITS) * size + (square & FIVE_BITS)) * size;
    let open = 0;
    for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
      const row = bitIndex(lowestBit(rest));
      open += countBits(this.#masks[depth * (size + 2) + row] & ~attacks[queen + row]);
    }
    return open;
  }

  #branchAt(depth: number): Branch {
    const table = this.#table;
    const level = depth * (table.size + 2);
    const rows = [];
    for (let row = 0; row < table.size; row++) rows.push(this.#masks[level + row]);
    return {
      table,
      rows,
      freeRows: this.#masks[level + table.size],
      freeCols: this.#masks[level + table.size + 1],
    };
  }
}
