// The kernel's inner loop.

import { BATCH, HIGH, lengths, LEVEL, LEVEL_MEMORY, SLOT, SPARED, VECTOR } from './memory.as';

/** A child's masks until it is known to live. Level 0 has no row, so its part of `SPARED` is free. */
const CHILD = SPARED;
/** For each set of eight states, their places in the low half of a vector, and then in the high half. */
const PLACES = memory.data(2 * 256 * VECTOR, VECTOR);

for (let set = 0; set < 2 * 256; set++) {
  for (let bit = 0, to = set * VECTOR; bit < 8; bit++) {
    if ((set >> bit) & 1) store<u8>(to++, bit + 8 * (set >> 8), PLACES);
  }
}

/** The swizzle that moves a set of states to the front of a vector. Each entry of `PLACES` ends in eight zeros. */
function packing(set: i32): v128 {
  const high = (256 + (set >> 8)) * VECTOR - popcnt(set & 255);
  return v128.or(v128.load((set & 255) * VECTOR, PLACES), v128.load(high, PLACES));
}

/** Processors differ on indexes above 15, which only dead states have. */
function pick(bytes: v128, indexes: v128): v128 {
  return i8x16.relaxed_swizzle(bytes, indexes);
}

function storePacked(to: i32, low: v128, high: v128, pack: v128): void {
  v128.store(to, pick(low, pack), LEVEL_MEMORY);
  v128.store(to, pick(high, pack), LEVEL_MEMORY + HIGH);
}

function withoutLowest(bits: v128): v128 {
  return v128.and(bits, i8x16.add(bits, i8x16.splat(-1)));
}

/**
 * Each state of the level's last batch tries one more square of its next row, and no branch depends on a state.
 * States carry the queens of their filled slots up to `carried`. Gives the number of tries.
 */
export function pass(level: i32, carried: i32): i32 {
  const zero = i8x16.splat(0);
  const own = level * SLOT;
  const next = own - SLOT;
  const spared = level * VECTOR;
  const base = level * LEVEL;
  const end = base + lengths[level];
  const start = end - min(lengths[level], BATCH);
  let parents = start;
  let children = base - LEVEL + lengths[level - 1];
  storePacked(end + own, zero, zero, zero); // Pads the last vector with states that have nothing to try.

  for (let state = start; state < end; state += VECTOR) {
    const optionsLow = v128.load(state + own, LEVEL_MEMORY);
    const optionsHigh = v128.load(state + own, LEVEL_MEMORY + HIGH);
    const inHigh = i8x16.eq(optionsLow, zero);
    const queenLow = v128.and(optionsLow, i8x16.neg(optionsLow));
    const queenHigh = v128.and(v128.and(optionsHigh, i8x16.neg(optionsHigh)), inHigh);
    const bit = v128.or(queenLow, queenHigh);
    const queen = v128.or(i8x16.popcnt(i8x16.add(bit, i8x16.splat(-1))), v128.and(inHigh, i8x16.splat(8)));

    // A parent stays while it has squares left to try.
    const untriedLow = v128.xor(optionsLow, queenLow);
    const untriedHigh = v128.xor(optionsHigh, queenHigh);
    const staying = i8x16.bitmask(i8x16.eq(v128.or(untriedLow, untriedHigh), zero)) ^ 0xffff;
    const packParents = packing(staying);
    const columnsLow = v128.load(state, LEVEL_MEMORY);
    const columnsHigh = v128.load(state, LEVEL_MEMORY + HIGH);
    storePacked(parents, columnsLow, columnsHigh, packParents);
    storePacked(parents + own, untriedLow, untriedHigh, packParents);

    const freeLow = v128.xor(columnsLow, queenLow);
    const freeHigh = v128.xor(columnsHigh, queenHigh);
    let loneLow = freeLow;
    let loneHigh = freeHigh;
    // A byte of `least` ends as 0 if that state has no queen, or a row with no open square.
    let least = bit;
    for (let slot = SLOT; slot < next; slot += SLOT) {
      let low = v128.load(state + slot, LEVEL_MEMORY);
      let high = v128.load(state + slot, LEVEL_MEMORY + HIGH);
      storePacked(parents + slot, low, high, packParents);
      low = v128.and(low, pick(v128.load(spared + slot, SPARED), queen));
      high = v128.and(high, pick(v128.load(spared + slot, SPARED + HIGH), queen));
      v128.store(slot, low, CHILD);
      v128.store(slot, high, CHILD + HIGH);
      least = i8x16.min_u(least, v128.or(low, high));
      loneLow = v128.andnot(loneLow, low);
      loneHigh = v128.andnot(loneHigh, high);
    }

    // A lone column, which no later row can fill, is the next row's only choice. Two are too many.
    let low = v128.load(state + next, LEVEL_MEMORY);
    let high = v128.load(state + next, LEVEL_MEMORY + HIGH);
    storePacked(parents + next, low, high, packParents);
    const noneLone = i8x16.eq(v128.or(loneLow, loneHigh), zero);
    low = v128.and(v128.and(low, v128.or(loneLow, noneLone)), pick(v128.load(spared + next, SPARED), queen));
    high = v128.and(
      v128.and(high, v128.or(loneHigh, noneLone)),
      pick(v128.load(spared + next, SPARED + HIGH), queen),
    );
    const twoLone = v128.or(withoutLowest(v128.or(loneLow, loneHigh)), v128.and(loneLow, loneHigh));
    least = i8x16.min_u(least, v128.or(low, high));

    // A child lives if every empty row and every free column can still be filled.
    const living = i8x16.bitmask(v128.andnot(i8x16.eq(twoLone, zero), i8x16.eq(least, zero)));
    const packChildren = packing(living);
    storePacked(children, freeLow, freeHigh, packChildren);
    storePacked(children + next, low, high, packChildren);
    for (let slot = SLOT; slot < next; slot += SLOT) {
      storePacked(children + slot, v128.load(slot, CHILD), v128.load(slot, CHILD + HIGH), packChildren);
    }

    // Only listing and mapping need to know where the queens stand.
    if (carried) v128.store(children + own, pick(queen, packChildren), LEVEL_MEMORY);
    for (let slot = own + SLOT; slot <= carried * SLOT; slot += SLOT) {
      const queens = v128.load(state + slot, LEVEL_MEMORY);
      v128.store(parents + slot, pick(queens, packParents), LEVEL_MEMORY);
      v128.store(children + slot, pick(queens, packChildren), LEVEL_MEMORY);
    }
    parents += popcnt(staying);
    children += popcnt(living);
  }
  lengths[level] = parents - base;
  lengths[level - 1] = children - (base - LEVEL);
  return end - start;
}
