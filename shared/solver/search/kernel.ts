import type { Solution } from '../../board/position';
import { MAX_SIZE } from '../../board/size';
import type { AttackTable } from './attack-table';
import { countOpen, type Branch } from './branch';
import { unlimited, type Budget } from './budget';
import instantiate from '../kernel/kernel.as.ts?wasm';
import { bitIndex, columnsOf, countBits, fullRow } from './rows';

/** Up to this many rows take the kernel a few milliseconds at most. It fills them in one fixed order. */
const KERNEL_ROWS = 14;
/** It has room for these, which are as quick when they have no more than `TIGHT_SQUARES` open. */
export const MAX_ROWS = 16;
const TIGHT_SQUARES = 128;
/** It keeps a second queen out of a region, but does not see a region run out of squares. */
export const KERNEL_ROWS_WITH_REGIONS = 7;

/** In the time of one node, the kernel tries this many queens. */
const TRIES_IN_A_NODE = 100;
const SETUP_NODES = 20;

const TASKS = { count: 0, list: 1, map: 2 };

/** Once `narrow` has passed it, a tight branch of Regions fits too, since it is no more work than one of Classic. */
export function fitsKernel(branch: Branch, narrowed = false): boolean {
  const { kind } = branch.table;
  const rows = countBits(branch.freeRows);
  if (rows <= (kind === 'classic' ? KERNEL_ROWS : KERNEL_ROWS_WITH_REGIONS)) return true;
  const mayBeTight = kind === 'classic' || (kind === 'regions' && narrowed);
  return mayBeTight && rows <= MAX_ROWS && countOpen(branch) <= TIGHT_SQUARES;
}

/** Counts the solutions of a branch that fits the kernel. It may stop once it has `enough`. */
export function kernelCount(branch: Branch, budget: Budget, enough = Infinity): number {
  return run(branch, TASKS.count, budget, enough);
}

/** How many queens a count of the branch tries. */
export function kernelTries(branch: Branch): number {
  kernelCount(branch, unlimited());
  return branch.freeRows === 0 ? 0 : kernel().code.lastTries();
}

/** Counts too, and adds `weight` to `visits` on every square of every solution. */
export function kernelMap(branch: Branch, weight: number, visits: number[]): number {
  const { table, rows, freeRows, freeCols } = branch;
  const added = kernel().visits.fill(0);
  const count = run(branch, TASKS.map, unlimited(), Infinity);
  if (count === 0) return 0;
  for (const row of columnsOf(fullRow(table.size) & ~freeRows)) {
    visits[row * table.size + bitIndex(rows[row])] += weight * count;
  }
  const columns = columnsOf(freeCols);
  for (let slot = 1; slot <= columns.length; slot++) {
    const row = kernel().code.rowIn(slot);
    for (let at = 0; at < columns.length; at++) {
      visits[row * table.size + columns[at]] += weight * added[slot * MAX_ROWS + at];
    }
  }
  return count;
}

/** The solutions of a branch that fits the kernel, in order, unless there are more than a few thousand. */
export function kernelSolutions(branch: Branch): Solution[] | undefined {
  const placed = branch.rows.map(bitIndex);
  if (branch.freeRows === 0) return [placed];
  const { memory, KEYS, MOST_LISTED } = kernel().code;
  const count = run(branch, TASKS.list, unlimited(), MOST_LISTED.value);
  if (count >= MOST_LISTED.value) return undefined;
  new BigUint64Array(memory.buffer, KEYS.value, count).sort();
  const keys = new Uint8Array(memory.buffer, KEYS.value, 8 * count);
  return decode(keys, placed, columnsOf(branch.freeRows).reverse(), columnsOf(branch.freeCols));
}

/** A key is eight bytes, the lowest first. Each half of a byte picks a free column for one of the free rows. */
function decode(keys: Uint8Array, placed: Solution, rowsUpwards: number[], columns: number[]): Solution[] {
  const solutions = [];
  for (let key = 0; key < keys.length; key += 8) {
    const solution = placed.slice();
    for (let at = 0; at < rowsUpwards.length; at++) {
      solution[rowsUpwards[at]] = columns[(keys[key + (at >> 1)] >> (4 * (at & 1))) & 15];
    }
    solutions.push(solution);
  }
  return solutions;
}

interface Kernel {
  readonly code: ReturnType<typeof instantiate>;
  readonly attacks: Int32Array;
  readonly rows: Int32Array;
  readonly visits: Int32Array;
  /** The table that `attacks` holds. */
  table?: AttackTable;
}

let instance: Kernel | undefined;

/** Made when first needed, so that importing the solver compiles nothing. */
function kernel(): Kernel {
  if (instance) return instance;
  const code = instantiate();
  const { buffer } = code.memory;
  return (instance = {
    code,
    attacks: new Int32Array(buffer, code.ATTACKS.value, MAX_SIZE ** 3),
    rows: new Int32Array(buffer, code.ROWS.value, MAX_SIZE),
    visits: new Int32Array(buffer, code.VISITS.value, (MAX_ROWS + 1) * MAX_ROWS),
  });
}

function run(
  { table, rows, freeRows, freeCols }: Branch,
  task: number,
  budget: Budget,
  enough: number,
): number {
  if (freeRows === 0) return 1;
  const loaded = kernel();
  if (loaded.table !== table) {
    loaded.table = table;
    loaded.attacks.set(table.attacks);
    loaded.code.loadAttacks(table.size);
  }
  loaded.rows.set(rows);
  const count = loaded.code.search(freeRows, freeCols, task, enough);
  budget.nodes -= SETUP_NODES + loaded.code.lastTries() / TRIES_IN_A_NODE;
  return count;
}
