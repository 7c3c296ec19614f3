// The search kernel, in AssemblyScript. docs/solver.md explains it.
//
// A state is a partly filled board. Level k holds the states with k empty rows: slot 0 has their free columns,
// and slots 1 to k the open squares of each empty row. Slot k is filled next. The free columns are numbered from
// 0 to 15, and a slot is two arrays, of the masks' low and high bytes, so a vector holds 16 states.

/** Called for each solution when listing. Each row, from the top, gives a hexadecimal digit: its queen's number. */
declare function found(key: f64): void;

const COUNT = 0;
const LIST = 1;

const MAX_SIZE = 32;
const MAX_ROWS = 16;
const VECTOR = 16;
const BATCH = 512;
const HIGH = 2 * BATCH + 2 * VECTOR;
const SLOT = 2 * HIGH;
const LEVEL = (MAX_ROWS + 1) * SLOT;

/**
 * In: the board's attacks, apart from those along columns. The byte at `((layer * size + row) * size + other) *
 * MAX_SIZE + column` is a column that a queen on (row, column) attacks in row `other`, or 255. Diagonals take two
 * layers, and regions more. @public
 */
export const TARGETS = memory.data(MAX_SIZE * MAX_SIZE * MAX_SIZE * MAX_SIZE, VECTOR);
/** In: each row's open squares. @public */
export const ROWS = memory.data(4 * MAX_SIZE, VECTOR);
/** Out, when mapping: at `slot * MAX_ROWS + number`, the solutions with that queen. @public */
export const VISITS = memory.data(4 * (MAX_ROWS + 1) * MAX_ROWS, VECTOR);

const LEVELS = memory.data((MAX_ROWS + 1) * LEVEL, 64);
/** At `slot * SLOT + level * VECTOR`: for each queen of the level's row, the slot's squares that she spares. */
const SPARED = memory.data(LEVEL, 64);
/** A child's masks until it is known to live. Level 0 has no row, so its place is free. */
const CHILD = SPARED;
/** For each set of eight states, their places in the low half of a vector, and then in the high half. */
const PLACES = memory.data(2 * 256 * VECTOR, VECTOR);
/** Each number's column. */
const COLUMNS = memory.data(VECTOR, VECTOR);
/** The low bytes of each column's bit in a mask, and then the high bytes. */
const BITS = memory.data(2 * MAX_SIZE, VECTOR);

const lengths = new StaticArray<i32>(MAX_ROWS + 1);
const rowInSlot = new StaticArray<i32>(MAX_ROWS + 1);
let size = 0;
let freeRows: u32 = 0;
let freeColumns: u32 = 0;
let task = COUNT;
let solutions: f64 = 0;
let tries: f64 = 0;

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
  v128.store(to, pick(low, pack), LEVELS);
  v128.store(to, pick(high, pack), LEVELS + HIGH);
}

function withoutLowest(bits: v128): v128 {
  return v128.and(bits, i8x16.add(bits, i8x16.splat(-1)));
}

/** Each state of the level's last batch tries one more square of its next row. No branch depends on a state. */
function pass(level: i32): void {
  const zero = i8x16.splat(0);
  const own = level * SLOT;
  const next = own - SLOT;
  const spared = level * VECTOR;
  const lastFilled = task == COUNT ? 0 : popcnt(freeRows) * SLOT;
  const base = level * LEVEL;
  const end = base + lengths[level];
  const start = end - min(lengths[level], BATCH);
  let parents = start;
  let children = base - LEVEL + lengths[level - 1];
  storePacked(end + own, zero, zero, zero); // Pads the last vector with states that have nothing to try.

  for (let state = start; state < end; state += VECTOR) {
    const optionsLow = v128.load(state + own, LEVELS);
    const optionsHigh = v128.load(state + own, LEVELS + HIGH);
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
    const columnsLow = v128.load(state, LEVELS);
    const columnsHigh = v128.load(state, LEVELS + HIGH);
    storePacked(parents, columnsLow, columnsHigh, packParents);
    storePacked(parents + own, untriedLow, untriedHigh, packParents);

    const freeLow = v128.xor(columnsLow, queenLow);
    const freeHigh = v128.xor(columnsHigh, queenHigh);
    let loneLow = freeLow;
    let loneHigh = freeHigh;
    let least = bit;
    for (let slot = SLOT; slot < next; slot += SLOT) {
      let low = v128.load(state + slot, LEVELS);
      let high = v128.load(state + slot, LEVELS + HIGH);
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
    let low = v128.load(state + next, LEVELS);
    let high = v128.load(state + next, LEVELS + HIGH);
    storePacked(parents + next, low, high, packParents);
    const noneLone = i8x16.eq(v128.or(loneLow, loneHigh), zero);
    low = v128.and(v128.and(low, v128.or(loneLow, noneLone)), pick(v128.load(spared + next, SPARED), queen));
    high = v128.and(
      v128.and(high, v128.or(loneHigh, noneLone)),
      pick(v128.load(spared + next, SPARED + HIGH), queen),
    );
    const twoLone = v128.or(withoutLowest(v128.or(loneLow, loneHigh)), v128.and(loneLow, loneHigh));
    least = i8x16.min_u(least, v128.or(low, high));

    const living = i8x16.bitmask(v128.andnot(i8x16.eq(twoLone, zero), i8x16.eq(least, zero)));
    const packChildren = packing(living);
    storePacked(children, freeLow, freeHigh, packChildren);
    storePacked(children + next, low, high, packChildren);
    for (let slot = SLOT; slot < next; slot += SLOT) {
      storePacked(children + slot, v128.load(slot, CHILD), v128.load(slot, CHILD + HIGH), packChildren);
    }

    // To be listed or mapped, a state also carries the queen of each slot that it has filled.
    if (lastFilled) v128.store(children + own, pick(queen, packChildren), LEVELS);
    for (let slot = own + SLOT; slot <= lastFilled; slot += SLOT) {
      const queens = v128.load(state + slot, LEVELS);
      v128.store(parents + slot, pick(queens, packParents), LEVELS);
      v128.store(children + slot, pick(queens, packChildren), LEVELS);
    }
    parents += popcnt(staying);
    children += popcnt(living);
  }
  tries += end - start;
  lengths[level] = parents - base;
  lengths[level - 1] = children - (base - LEVEL);
}

function queenOf(state: i32, slot: i32): i32 {
  return load<u8>(state + slot * SLOT, LEVELS);
}

/** A living state with one empty row is a solution: that row has just one square. */
function collect(): void {
  const rows = <i32>popcnt(freeRows);
  for (let state = LEVEL; task != COUNT && state < LEVEL + lengths[1]; state++) {
    store<u8>(state + SLOT, ctz(queenOf(state, 1) | (queenOf(state + HIGH, 1) << 8)), LEVELS);
    if (task == LIST) {
      let key: u64 = 0;
      for (let slot = 1; slot <= rows; slot++) {
        key |= (<u64>queenOf(state, slot)) << (4 * popcnt((freeRows >> rowInSlot[slot]) >> 1));
      }
      found(<f64>key);
    } else {
      for (let slot = 1; slot <= rows; slot++) {
        const at = 4 * (slot * MAX_ROWS + queenOf(state, slot));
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
    pass(level);
    work(level - 1, BATCH, enough);
  }
}

function openIn(row: i32): u32 {
  return load<u32>(4 * row, ROWS);
}

/** Tight rows branch the least, and central rows attack the most: those are filled first. */
function slackOf(row: i32): i32 {
  return 2 * popcnt(openIn(row)) + abs(2 * row + 1 - size);
}

/** Gives each empty row its slot, and each free column its number. */
function arrange(): void {
  for (let rest = freeRows, sorted = 0; rest; rest &= rest - 1) {
    let slot = ++sorted;
    for (; slot > 1 && slackOf(rowInSlot[slot - 1]) < slackOf(ctz(rest)); slot--)
      rowInSlot[slot] = rowInSlot[slot - 1];
    rowInSlot[slot] = ctz(rest);
  }
  for (let at = 0; at < 2 * MAX_SIZE; at += VECTOR) v128.store(at, i8x16.splat(0), BITS);
  for (let rest = freeColumns, number = 0; rest; rest &= rest - 1, number++) {
    store<u8>(number, ctz(rest), COLUMNS);
    store<u8>((number >> 3) * MAX_SIZE + ctz(rest), (<u32>1) << (number & 7), BITS);
  }
}

/** Looks up each index among 32 bytes. A greater one gives 0. */
function lookUp(bytes: usize, indexes: v128): v128 {
  const later = i8x16.sub(indexes, i8x16.splat(16));
  return v128.or(i8x16.swizzle(v128.load(bytes), indexes), i8x16.swizzle(v128.load(bytes, VECTOR), later));
}

/** Fills `SPARED`, and puts the first state on the top level. */
function prepare(rows: i32, layers: i32): void {
  const columns = v128.load(COLUMNS);
  const ownLow = lookUp(BITS, columns);
  const ownHigh = lookUp(BITS + MAX_SIZE, columns);
  for (let level = rows; level >= 0; level--) {
    let open = 0;
    for (let rest = level ? openIn(rowInSlot[level]) : freeColumns; rest; rest &= rest - 1) {
      open |= 1 << popcnt(freeColumns & ~rest & (rest - 1));
    }
    store<u8>(rows * LEVEL + level * SLOT, open, LEVELS);
    store<u8>(rows * LEVEL + level * SLOT, open >> 8, LEVELS + HIGH);
    lengths[level] = level == rows && open ? 1 : 0;

    for (let slot = 1; slot < level; slot++) {
      let low = ownLow;
      let high = ownHigh;
      for (let layer = 0; layer < layers; layer++) {
        const pair = (layer * size + rowInSlot[level]) * size + rowInSlot[slot];
        const targets = lookUp(TARGETS + pair * MAX_SIZE, columns);
        low = v128.or(low, lookUp(BITS, targets));
        high = v128.or(high, lookUp(BITS + MAX_SIZE, targets));
      }
      v128.store(slot * SLOT + level * VECTOR, v128.not(low), SPARED);
      v128.store(slot * SLOT + level * VECTOR, v128.not(high), SPARED + HIGH);
    }
  }
}

/**
 * Counts (task 0), lists (1) or maps (2) the ways to fill 1 to 16 rows. It may stop once it has `enough`.
 * @public
 */
export function search(boardSize: i32, layers: i32, rows: u32, columns: u32, wanted: i32, enough: f64): f64 {
  size = boardSize;
  freeRows = rows;
  freeColumns = columns;
  task = wanted;
  solutions = tries = 0;
  arrange();
  prepare(popcnt(rows), layers);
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
