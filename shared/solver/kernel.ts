import type { Branch } from './branch';
import type { Budget } from './completion';
import instantiate from './kernel/kernel.as.ts?wasm';
import { bitIndex, columnsOf, countBits, lowestBit } from './rows';

/** The kernel takes its rows in one fixed order, which pays only near the bottom of the tree. */
const KERNEL_ROWS = 13;

let kernel: ReturnType<typeof instantiate> | undefined;

export function fitsKernel({ freeRows }: Branch): boolean {
  return countBits(freeRows) <= KERNEL_ROWS;
}

/** Counts the solutions of a branch that fits the kernel, and charges the work to the budget. */
export function kernelCount({ rows, freeRows, freeCols }: Branch, budget: Budget): number {
  kernel ??= instantiate();
  // Moved to the left edge, the free columns often fit 16 bits, which doubles the states in a vector.
  const shift = bitIndex(lowestBit(freeCols));
  // Central rows attack the most, and tight rows branch the least: those go first.
  const slack = (row: number): number => 2 * countBits(rows[row]) + Math.abs(2 * row + 1 - rows.length);
  for (const row of columnsOf(freeRows).sort((a, b) => slack(b) - slack(a))) {
    kernel.addRow(row, rows[row] >>> shift);
  }
  const count = kernel.count(freeCols >>> shift);
  budget.nodes -= kernel.lastSteps();
  return count;
}
