// Turns a branch into the kernel's first state and its tables.

import { HIGH, lengths, LEVEL, LEVEL_MEMORY, BOARD_SIDE, rowInSlot, SLOT, SPARED, VECTOR } from './memory.as';

/** In: the board's `AttackTable.attacks`. */
export const ATTACKS = memory.data(4 * BOARD_SIDE * BOARD_SIDE * BOARD_SIDE, VECTOR);
/** In: each row's open squares. */
export const ROWS = memory.data(4 * BOARD_SIDE, VECTOR);

/**
 * The attacks as bytes, for vectors to look up. For each layer, row and other row, there is a byte for each column:
 * a column that a queen there attacks in the other row, or 255. Diagonals take two layers, and regions more.
 */
const TARGETS = memory.data(BOARD_SIDE * BOARD_SIDE * BOARD_SIDE * BOARD_SIDE, VECTOR);
/** Each number's column. */
const COLUMNS = memory.data(VECTOR, VECTOR);
/** The low byte of each column's bit in a mask, and then the high bytes. */
const BITS = memory.data(2 * BOARD_SIDE, VECTOR);

let size = 0;
let layers = 0;

function targetsOf(layer: i32, row: i32, other: i32): usize {
  return TARGETS + ((layer * size + row) * size + other) * BOARD_SIDE;
}

/** Call it whenever `ATTACKS` has changed. A queen's own row and column are left out, as the same on every board. */
export function loadAttacks(boardSize: i32): void {
  size = boardSize;
  layers = 0;
  for (let at = 0; at < size * size * size; at++) {
    const row = at / size / size;
    const column = (at / size) % size;
    let rest = at % size == row ? 0 : load<u32>(4 * at, ATTACKS) & ~(1 << column);
    for (let layer = 0; rest; rest &= rest - 1, layer++) {
      if (layer == layers) memory.fill(targetsOf(layers++, 0, 0), 255, size * size * BOARD_SIDE);
      store<u8>(targetsOf(layer, row, at % size) + column, ctz(rest));
    }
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
function arrange(freeRows: u32, freeColumns: u32): void {
  for (let rest = freeRows, sorted = 0; rest; rest &= rest - 1) {
    let slot = ++sorted;
    for (; slot > 1 && slackOf(rowInSlot[slot - 1]) < slackOf(ctz(rest)); slot--)
      rowInSlot[slot] = rowInSlot[slot - 1];
    rowInSlot[slot] = ctz(rest);
  }
  for (let at = 0; at < 2 * BOARD_SIDE; at += VECTOR) v128.store(at, i8x16.splat(0), BITS);
  for (let rest = freeColumns, number = 0; rest; rest &= rest - 1, number++) {
    store<u8>(number, ctz(rest), COLUMNS);
    store<u8>((number >> 3) * BOARD_SIDE + ctz(rest), (<u32>1) << (number & 7), BITS);
  }
}

/** Looks up each index among 32 bytes. A greater one gives 0. */
function lookUp(bytes: usize, indexes: v128): v128 {
  const later = i8x16.sub(indexes, i8x16.splat(16));
  return v128.or(i8x16.swizzle(v128.load(bytes), indexes), i8x16.swizzle(v128.load(bytes, VECTOR), later));
}

/** Fills `SPARED`, and puts the first state on the top level. */
export function prepare(freeRows: u32, freeColumns: u32): void {
  arrange(freeRows, freeColumns);
  const rows = <i32>popcnt(freeRows);
  const columns = v128.load(COLUMNS);
  const ownLow = lookUp(BITS, columns);
  const ownHigh = lookUp(BITS + BOARD_SIDE, columns);
  for (let level = rows; level >= 0; level--) {
    let open = 0;
    for (let rest = level ? openIn(rowInSlot[level]) : freeColumns; rest; rest &= rest - 1) {
      open |= 1 << popcnt(freeColumns & ~rest & (rest - 1));
    }
    store<u8>(rows * LEVEL + level * SLOT, open, LEVEL_MEMORY);
    store<u8>(rows * LEVEL + level * SLOT, open >> 8, LEVEL_MEMORY + HIGH);
    lengths[level] = level == rows && open ? 1 : 0;

    for (let slot = 1; slot < level; slot++) {
      let low = ownLow;
      let high = ownHigh;
      for (let layer = 0; layer < layers; layer++) {
        const targets = lookUp(targetsOf(layer, rowInSlot[level], rowInSlot[slot]), columns);
        low = v128.or(low, lookUp(BITS, targets));
        high = v128.or(high, lookUp(BITS + BOARD_SIDE, targets));
      }
      v128.store(slot * SLOT + level * VECTOR, v128.not(low), SPARED);
      v128.store(slot * SLOT + level * VECTOR, v128.not(high), SPARED + HIGH);
    }
  }
}
