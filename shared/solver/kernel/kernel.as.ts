// The search kernel, in AssemblyScript. docs/solver.md explains it.

import { BATCH, HIGH, lengths, LEVEL, LEVEL_MEMORY, MOST_ROWS, rowInSlot, SLOT, VECTOR } from './memory.as';
import { pass } from './pass.as';
import { prepare } from './setup.as';

/** @public */
export { ATTACKS, loadAttacks, ROWS } from './setup.as';

const COUNT = 0;
const LIST = 1;

/** When listing, ask for no more than these. The last batches may add to them. @public */
export const MOST_LISTED = 1024;
/**
 * Out, when listing: a key for each solution. Each row, from the top, gives a hexadecimal digit: its queen's number.
 * Keys therefore sort as their solutions do. @public
 */
export const KEYS = memory.data(8 * (MOST_LISTED + 2 * BATCH), VECTOR);
/** Out, when mapping: at `slot * MOST_ROWS + number`, the solutions with that queen. @public */
export const VISITS = memory.data(4 * (MOST_ROWS + 1) * MOST_ROWS, VECTOR);

let freeRows: u32 = 0;
let task = COUNT;
let solutions: f64 = 0;
let tries: f64 = 0;

function queenOf(state: i32, slot: i32): i32 {
  return load<u8>(state + slot * SLOT, LEVEL_MEMORY);
}

/** A living state with one empty row is a solution: that row has just one square. */
function collect(): void {
  const rows = <i32>popcnt(freeRows);
  for (let state = LEVEL; task != COUNT && state < LEVEL + lengths[1]; state++) {
    store<u8>(state + SLOT, ctz(queenOf(state, 1) | (queenOf(state + HIGH, 1) << 8)), LEVEL_MEMORY);
    if (task == LIST) {
      let key: u64 = 0;
      for (let slot = 1; slot <= rows; slot++) {
        key |= (<u64>queenOf(state, slot)) << (4 * popcnt((freeRows >> rowInSlot[slot]) >> 1));
      }
      store<u64>(8 * (<i32>solutions + state - LEVEL), key, KEYS);
    } else {
      for (let slot = 1; slot <= rows; slot++) {
        const at = 4 * (slot * MOST_ROWS + queenOf(state, slot));
        store<i32>(at, load<i32>(at, VISITS) + 1, VISITS);
      }
    }
  }
  solutions += lengths[1];
  lengths[1] = 0;
}

/** Works on a level until it holds fewer than `least` states, going deeper whenever a batch is ready there. */
function work(level: i32, least: i32, enough: f64): void {
  if (level == 1) collect();
  while (lengths[level] >= least && solutions < enough) {
    tries += pass(level, task == COUNT ? 0 : popcnt(freeRows));
    work(level - 1, BATCH, enough);
  }
}

/**
 * Counts (task 0), lists (1) or maps (2) the ways to fill 1 to 16 rows. It may stop once it has `enough`.
 * @public
 */
export function search(rows: u32, columns: u32, wanted: i32, enough: f64): f64 {
  freeRows = rows;
  task = wanted;
  solutions = tries = 0;
  prepare(rows, columns);
  for (let level = <i32>popcnt(rows); level > 0; level--) work(level, 1, enough);
  return solutions;
}

/** How many queens the last search tried. @public */
export function lastTries(): f64 {
  return tries;
}

/** The row that the last search had in a slot. @public */
export function rowIn(slot: i32): i32 {
  return rowInSlot[slot];
}
