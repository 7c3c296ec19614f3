import type { Solution } from '../board/position';
import type { Square } from '../board/square';
import { tightestSquares, type Branch } from './branch';
import type { Budget } from './completion';
import instantiate from './kernel/kernel.as.ts?wasm';
import { bitIndex, columnsOf, countBits, isOpen, lowestBit } from './rows';

/** The most that the kernel has room for. It takes rows in one fixed order, which pays only low in the tree. */
const KERNEL_ROWS = 13;

/** Free columns that span no more than this take the kernel half the time. */
const NARROW = 16;
const MOST_OVERHANG = 4;

const keys: number[] = [];
let instance: ReturnType<typeof instantiate> | undefined;

/** Made when first needed, so that importing the solver compiles nothing. */
function kernel(): ReturnType<typeof instantiate> {
  return (instance ??= instantiate({ 'kernel.as': { found: (key) => void keys.push(key) } }));
}

export function fitsKernel({ freeRows }: Branch): boolean {
  return countBits(freeRows) <= KERNEL_ROWS;
}

/**
 * The squares to try in turn on a branch that does not fit yet. Where filling a few outer columns will
 * make it narrow by the time it fits, that gains more than the tightest lane would.
 */
export function squaresToSplit(branch: Branch): Square[] {
  const { rows, freeRows, freeCols } = branch;
  const col = bitIndex(freeCols);
  const overhang = countBits((freeCols >>> NARROW) >>> bitIndex(lowestBit(freeCols)));
  const affordable = Math.min(MOST_OVERHANG, countBits(freeRows) - KERNEL_ROWS);
  if (overhang === 0 || overhang > affordable) return tightestSquares(branch);
  return columnsOf(freeRows)
    .map((row) => ({ row, col }))
    .filter((square) => isOpen(rows, square));
}

/** Counts the solutions of a branch that fits the kernel, and charges the work to the budget. */
export function kernelCount(branch: Branch, budget: Budget): number {
  const count = run(branch, false);
  budget.nodes -= kernel().lastSteps();
  return count;
}

/** The solutions of a branch that fits the kernel, in order. */
export function kernelSolutions(branch: Branch): Solution[] {
  run(branch, true);
  const sorted = new Float64Array(keys.splice(0)).sort();
  const placed = Array.from(branch.rows, bitIndex);
  return decode(sorted, placed, columnsOf(branch.freeRows), columnsOf(branch.freeCols));
}

/** Each digit of a key picks one of the free columns for one of the free rows. */
function decode(sorted: Float64Array, placed: Solution, rows: number[], columns: number[]): Solution[] {
  const solutions = [];
  for (let index = 0; index < sorted.length; index++) {
    const solution = placed.slice();
    for (let at = rows.length - 1, key = sorted[index]; at >= 0; at--, key = Math.floor(key / 16)) {
      solution[rows[at]] = columns[key & 15];
    }
    solutions.push(solution);
  }
  return solutions;
}

function run({ rows, freeRows, freeCols }: Branch, list: boolean): number {
  // Without the filled columns on their left, masks often fit 16 bits, which doubles the states in a vector.
  const margin = bitIndex(lowestBit(freeCols));
  // Central rows attack the most, and tight rows branch the least: those are filled first.
  const slack = rows.map((mask, row) => 2 * countBits(mask) + Math.abs(2 * row + 1 - rows.length));
  for (const row of columnsOf(freeRows).sort((a, b) => slack[b] - slack[a])) {
    kernel().addRow(row, rows[row] >>> margin);
  }
  return kernel().count(freeCols >>> margin, list);
}
