import type { AttackTable } from './attack-table';
import { bitIndex, countBits, lowestBit } from './rows';

export const NO_HOUSE = -1;

/**
 * The house without a queen that has the fewest open squares, where a search has the least to guess; or
 * `NO_HOUSE` if one has none. Row `r`'s mask is `masks[level + r]`.
 */
export function tightestHouse(
  table: AttackTable,
  masks: Int32Array,
  level: number,
  freeRows: number,
): number {
  const { size, houses, houseCount } = table;
  // Counts every column at once: a bit of `twice` is a column that is open in two rows or more.
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let often = 0;
  let fewest = size + 1;
  let tightest = NO_HOUSE;
  for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
    const row = bitIndex(lowestBit(rest));
    const mask = masks[level + row];
    often |= thrice & mask;
    thrice |= twice & mask;
    twice |= once & mask;
    once |= mask;
    const open = countBits(mask);
    if (open < fewest) {
      fewest = open;
      tightest = row;
    }
  }
  // A house with a queen has no open square in a free row, so as many columns as rows must have one.
  const needed = countBits(freeRows);
  if (fewest === 0 || countBits(once) < needed) return NO_HOUSE;

  const scarcest = once & ~twice ? 1 : twice & ~thrice ? 2 : thrice & ~often ? 3 : fewest;
  if (scarcest < fewest) {
    fewest = scarcest;
    tightest = size + bitIndex(lowestBit(once & ~(scarcest === 1 ? twice : scarcest === 2 ? thrice : often)));
  }

  let filled = size - needed;
  for (let region = 2 * size; region < houseCount; region++) {
    let open = 0;
    for (let rest = freeRows; rest !== 0; rest &= rest - 1) {
      const row = bitIndex(lowestBit(rest));
      open += countBits(masks[level + row] & houses[region * size + row]);
    }
    if (open === 0 && --filled < 0) return NO_HOUSE;
    if (open > 0 && open < fewest) {
      fewest = open;
      tightest = region;
    }
  }
  return tightest;
}
