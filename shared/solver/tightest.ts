import { MAX_SIZE } from '../board/size';
import { bitIndex, countBits, lowestBit } from './rows';

/** A lane as one number: a row's index, or `COLUMNS` plus a column's. */
export const COLUMNS = MAX_SIZE;

/**
 * The free row or column with the fewest open squares, where a search has the least to guess.
 * Row `r`'s mask is `masks[level + r]`.
 */
export function tightestLane(masks: Int32Array, level: number, freeRows: number, freeCols: number): number {
  // Counts every column at once: a bit of `twice` is a column that is open in two rows or more.
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let often = 0;
  let fewest = MAX_SIZE + 1;
  let tightestRow = 0;
  for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
    const row = bitIndex(lowestBit(rest));
    const mask = masks[level + row];
    often |= thrice & mask;
    thrice |= twice & mask;
    twice |= once & mask;
    once |= mask;
    const options = countBits(mask);
    if (options < fewest) {
      fewest = options;
      tightestRow = row;
    }
  }
  let tighter = freeCols & ~once;
  if (tighter === 0 && fewest > 1) tighter = once & ~twice;
  if (tighter === 0 && fewest > 2) tighter = twice & ~thrice;
  if (tighter === 0 && fewest > 3) tighter = thrice & ~often;
  return tighter === 0 ? tightestRow : COLUMNS + bitIndex(lowestBit(tighter));
}

/** A row's open columns, or a column's open rows, as a mask. */
export function optionsOn(masks: Int32Array, level: number, freeRows: number, lane: number): number {
  if (lane < COLUMNS) return masks[level + lane];
  let open = 0;
  for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
    const row = bitIndex(lowestBit(rest));
    open |= ((masks[level + row] >>> (lane - COLUMNS)) & 1) << row;
  }
  return open;
}
