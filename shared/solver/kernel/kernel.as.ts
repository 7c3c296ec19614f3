// The counting kernel, in AssemblyScript. docs/solver.md explains it.
//
// A state is a partly filled board: a mask of its free columns, and a mask of open squares for each empty
// row. Level k holds the states with k empty rows, in one array for each mask: the columns in array 0, the
// rows in arrays 1 to k. A vector thus holds one mask of several states: eight if T is u16, four if u32.
// All sizes and places are in bytes.

/* eslint-disable @typescript-eslint/no-unnecessary-type-parameters -- Here T chooses the machine code. */

/**
 * Called for each solution when listing. The key has one hexadecimal digit for each row, from the top: the
 * queen's place among the free columns. Keys therefore sort as their solutions do.
 */
declare function found(key: f64): void;

const MAX_ROWS = 13;
const VECTOR = 16;
const BATCH = 1024;
const ARRAY = 2 * BATCH + 4 * VECTOR;
const LEVEL = (MAX_ROWS + 1) * ARRAY;

const LEVELS = memory.data((MAX_ROWS + 1) * LEVEL, VECTOR);
// Notes on each row, spaced like its arrays so that one offset finds both.
const DISTANCE = memory.data(LEVEL, VECTOR);
const SPREAD = DISTANCE + VECTOR;
const OPEN = SPREAD + VECTOR;
const PACK_U16 = memory.data(256 * VECTOR, VECTOR);
const PACK_U32 = memory.data(16 * VECTOR, VECTOR);

const lengths = new StaticArray<i32>(MAX_ROWS + 1);
const rowNumbers = new StaticArray<i32>(MAX_ROWS + 1);
const rowMasks = new StaticArray<u32>(MAX_ROWS + 1);
let rowCount = 0;
let freeRows: u32 = 0;
let freeColumns: u32 = 0;
let listing = false;
let solutions = 0;
let steps = 0;

/** For each set of states in a vector, the swizzle that moves them to its front. */
function fillPacking(table: usize, maskBytes: i32): void {
  for (let set = 0; set < 1 << (VECTOR / maskBytes); set++) {
    for (let from = 0, to = set * VECTOR; from < VECTOR; from++) {
      if ((set >> (from / maskBytes)) & 1) store<u8>(table + to++, from);
    }
  }
}
fillPacking(PACK_U16, 2);
fillPacking(PACK_U32, 4);

/** Each state of the level's last batch tries one more square of its last row. No branch depends on a state. */
function pass<T>(level: i32): void {
  const packing = sizeof<T>() == 2 ? PACK_U16 : PACK_U32;
  const zero = i32x4.splat(0);
  const lastRow = level * ARRAY;
  const base = <i32>LEVELS + level * LEVEL;
  const end = base + lengths[level];
  const start = end - min(lengths[level], BATCH);
  let parentsEnd = start;
  let childrenEnd = base - LEVEL + lengths[level - 1];

  for (let row = 1; row < level; row++) {
    let distance = abs(rowNumbers[row] - rowNumbers[level]);
    if (distance >= <i32>sizeof<T>() * 8) distance = 0; // Only the column reaches that far.
    store<i32>(row * ARRAY, distance, DISTANCE);
    v128.store(row * ARRAY, v128.splat<T>(<T>(<i32>(1 | (1 << distance)))), SPREAD);
  }
  v128.store(end + lastRow, zero); // Pads the last vector with states that have nothing to try.

  for (let state = start; state < end; state += VECTOR) {
    const columns = v128.load(state);
    const options = v128.load(state + lastRow);
    const queen = v128.and(options, v128.neg<T>(options));
    const untried = v128.xor(options, queen);

    // A parent stays while it has squares left to try.
    const parents = v128.bitmask<T>(v128.ne<T>(untried, zero));
    const packParents = v128.load(parents * VECTOR, packing);
    v128.store(parentsEnd, v128.swizzle(columns, packParents));
    v128.store(parentsEnd + lastRow, v128.swizzle(untried, packParents));

    let dead = v128.eq<T>(queen, zero);
    let covered = queen;
    for (let row = ARRAY; row < lastRow; row += ARRAY) {
      const mask = v128.load(state + row);
      v128.store(parentsEnd + row, v128.swizzle(mask, packParents));
      // The product is `queen | queen << distance`.
      const attacks = v128.or(
        v128.mul<T>(queen, v128.load(row, SPREAD)),
        v128.shr<T>(queen, load<i32>(row, DISTANCE)),
      );
      const open = v128.andnot(mask, attacks);
      v128.store(row, open, OPEN);
      dead = v128.or(dead, v128.eq<T>(open, zero));
      covered = v128.or(covered, open);
    }

    // A child lives if every empty row and every free column still has an open square.
    const children = v128.bitmask<T>(v128.andnot(v128.eq<T>(covered, columns), dead));
    const packChildren = v128.load(children * VECTOR, packing);
    v128.store(childrenEnd, v128.swizzle(v128.xor(columns, queen), packChildren));
    for (let row = ARRAY; row < lastRow; row += ARRAY) {
      v128.store(childrenEnd + row, v128.swizzle(v128.load(row, OPEN), packChildren));
    }

    // To be listed, a state also carries the rows that it has filled.
    if (listing) {
      v128.store(childrenEnd + lastRow, v128.swizzle(queen, packChildren));
      for (let row = lastRow + ARRAY; row <= rowCount * ARRAY; row += ARRAY) {
        const filled = v128.load(state + row);
        v128.store(parentsEnd + row, v128.swizzle(filled, packParents));
        v128.store(childrenEnd + row, v128.swizzle(filled, packChildren));
      }
    }
    parentsEnd += popcnt(parents) * <i32>sizeof<T>();
    childrenEnd += popcnt(children) * <i32>sizeof<T>();
  }
  steps += ((end - start) / VECTOR + 1) * level;
  lengths[level] = parentsEnd - base;
  lengths[level - 1] = childrenEnd - (base - LEVEL);
}

/** The states of level 0 are solutions. */
function collect<T>(): void {
  for (let state = 0; listing && state < lengths[0]; state += <i32>sizeof<T>()) {
    let key: u64 = 0;
    for (let row = 1; row <= rowCount; row++) {
      const queen = <u32>load<T>(state + row * ARRAY, LEVELS);
      key |= (<u64>popcnt(freeColumns & (queen - 1))) << (4 * popcnt((freeRows >> rowNumbers[row]) >> 1));
    }
    found(<f64>key);
  }
  solutions += lengths[0] / <i32>sizeof<T>();
  lengths[0] = 0;
}

/** Works on a level until it holds less than `least`, going deeper whenever a whole batch is ready there. */
function work<T>(level: i32, least: i32): void {
  if (level == 0) collect<T>();
  while (lengths[level] >= least) {
    pass<T>(level);
    work<T>(level - 1, BATCH);
  }
}

function search<T>(): void {
  const root = LEVELS + rowCount * LEVEL;
  store<T>(root, <T>freeColumns);
  for (let row = 1; row <= rowCount; row++) store<T>(root + row * ARRAY, <T>rowMasks[row]);
  lengths[rowCount] = <i32>sizeof<T>();
  for (let level = rowCount; level >= 0; level--) work<T>(level, 1);
}

/** The row added last is filled first. @public */
export function addRow(row: i32, mask: u32): void {
  rowNumbers[++rowCount] = row;
  rowMasks[rowCount] = mask;
  freeRows |= 1 << row;
}

/** Counts the ways to fill the rows added since the last count, and may list them in no particular order. @public */
export function count(columns: u32, list: boolean): i32 {
  freeColumns = columns;
  listing = list;
  solutions = steps = 0;
  if (freeColumns <= u16.MAX_VALUE) search<u16>();
  else search<u32>();
  rowCount = 0;
  freeRows = 0;
  return solutions;
}

/** The last count's work, in units of one row of one vector. @public */
export function lastSteps(): i32 {
  return steps;
}
