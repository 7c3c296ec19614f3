import { bitIndex } from '../search/rows';
import { firstColumn, type SearchState, type SearchInput } from './search';

/**
 * Holds a row's attacked squares as bits: `cols` from straight above, `ld` and `rd` along the two diagonals.
 * Bit 0 is column 0. It finds all of a row's free squares at once, so it never has one to reject.
 */
export function bitmask({ size, open, resume, found, trace }: SearchInput): void {
  const queens = new Array<number>(size).fill(0);

  function solve(row: number, cols: number, ld: number, rd: number): void {
    if (row === size) {
      trace?.('solution', row - 1, queens[row - 1], masks(0, cols, ld, rd, 0));
      return found(queens);
    }
    let free = freeSquares(open[row], cols, ld, rd) & (-1 << firstColumn(resume, row));
    while (free !== 0) {
      const p = free & -free; // The lowest bit that is set.
      free ^= p;
      queens[row] = bitIndex(p);
      // One row down, a diagonal attack lands one column along. `>>` would copy bit 31 as it shifts.
      const nextCols = cols | p;
      const nextLd = (ld | p) << 1;
      const nextRd = (rd | p) >>> 1;
      trace?.('place', row, queens[row], entering(row + 1, p, nextCols, nextLd, nextRd));
      solve(row + 1, nextCols, nextLd, nextRd);
      trace?.('backtrack', row, queens[row], masks(p, cols, ld, rd, free));
    }
  }

  function entering(row: number, p: number, cols: number, ld: number, rd: number): SearchState {
    return masks(p, cols, ld, rd, row < size ? freeSquares(open[row], cols, ld, rd) : 0);
  }

  solve(0, 0, 0, 0);
}

function freeSquares(mask: number, cols: number, ld: number, rd: number): number {
  return ~(cols | ld | rd) & mask;
}

function masks(p: number, cols: number, ld: number, rd: number, free: number): SearchState {
  return { algorithm: 'bitmask', p, cols, ld, rd, free };
}
