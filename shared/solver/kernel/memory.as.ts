// The kernel's memory. docs/solver.md explains it.
//
// A state is a partly filled board. Level k holds the states with k empty rows: slot 0 has their free columns, and
// slots 1 to k the open squares of each empty row. Slot k is filled next. The free columns are numbered from 0 to
// 15, and a slot is two arrays, of the masks' low and high bytes, so that a vector holds 16 states.

export const BOARD_SIDE = 32;
export const MOST_ROWS = 16;
export const VECTOR = 16;
export const BATCH = 512;
/** From a slot's low bytes to its high bytes. A level holds less than two batches. */
export const HIGH = 2 * BATCH + 2 * VECTOR;
export const SLOT = 2 * HIGH;
export const LEVEL = (MOST_ROWS + 1) * SLOT;

export const LEVEL_MEMORY = memory.data((MOST_ROWS + 1) * LEVEL, 64);
/** At `slot * SLOT + level * VECTOR`: for each queen of the level's row, the slot's squares that she spares. */
export const SPARED = memory.data(LEVEL, 64);

/** How many states each level holds. */
export const lengths = new StaticArray<i32>(MOST_ROWS + 1);
export const rowInSlot = new StaticArray<i32>(MOST_ROWS + 1);
