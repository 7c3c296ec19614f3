/**
 * One bit for each square, by `squareIndex`. The generator runs the deducer thousands of times, so these
 * functions write into a set that they are handed and allocate nothing.
 */
export type SquareSet = Int32Array;

export const NO_SQUARE = -1;

export function emptySet(size: number): SquareSet {
  return new Int32Array(Math.ceil((size * size) / 32));
}

export function has(set: SquareSet, square: number): boolean {
  return (set[square >> 5] & (1 << (square & 31))) !== 0;
}

export function add(set: SquareSet, square: number): void {
  set[square >> 5] |= 1 << (square & 31);
}

export function remove(set: SquareSet, square: number): void {
  set[square >> 5] &= ~(1 << (square & 31));
}

export function unite(into: SquareSet, a: SquareSet, b: SquareSet): void {
  for (let word = 0; word < into.length; word++) into[word] = a[word] | b[word];
}

/** Says whether any square is left. */
export function intersect(into: SquareSet, a: SquareSet, b: SquareSet): boolean {
  let any = 0;
  for (let word = 0; word < into.length; word++) any |= into[word] = a[word] & b[word];
  return any !== 0;
}

/** Says whether any square is left. */
export function subtract(into: SquareSet, a: SquareSet, b: SquareSet): boolean {
  let any = 0;
  for (let word = 0; word < into.length; word++) any |= into[word] = a[word] & ~b[word];
  return any !== 0;
}

/** The square that the lowest of these bits stands for. */
export function lowestIn(word: number, bits: number): number {
  return word * 32 + 31 - Math.clz32(bits & -bits);
}

/** The first square of both sets that comes after `after`. */
export function nextShared(a: SquareSet, b: SquareSet, after = NO_SQUARE): number {
  const from = after + 1;
  for (let word = from >> 5, later = -1 << (from & 31); word < a.length; word++, later = -1) {
    const bits = a[word] & b[word] & later;
    if (bits !== 0) return lowestIn(word, bits);
  }
  return NO_SQUARE;
}

export function listShared(a: SquareSet, b: SquareSet): number[] {
  const squares = [];
  for (let at = nextShared(a, b); at !== NO_SQUARE; at = nextShared(a, b, at)) squares.push(at);
  return squares;
}
