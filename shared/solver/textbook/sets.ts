import { isOpen } from '../search/rows';
import { firstColumn, type SearchInput } from './search';

/** Remembers the lanes that are taken, so that a test is three look-ups however many queens stand. */
export function sets({ size, open, resume, found, trace }: SearchInput): void {
  const queens = new Array<number>(size).fill(0);
  const column = new Set<number>();
  const diagonal = new Set<number>();
  const antiDiagonal = new Set<number>();
  const state = { algorithm: 'sets', column, diagonal, antiDiagonal } as const;

  function solve(row: number): void {
    if (row === size) {
      trace?.('solution', row - 1, queens[row - 1], state);
      return found(queens);
    }
    for (let col = firstColumn(resume, row); col < size; col++) {
      if (
        !isOpen(open, { row, col }) ||
        column.has(col) ||
        diagonal.has(row - col) ||
        antiDiagonal.has(row + col)
      ) {
        trace?.('reject', row, col, state);
        continue;
      }
      queens[row] = col;
      column.add(col);
      diagonal.add(row - col);
      antiDiagonal.add(row + col);
      trace?.('place', row, col, state);
      solve(row + 1);
      column.delete(col);
      diagonal.delete(row - col);
      antiDiagonal.delete(row + col);
      trace?.('backtrack', row, col, state);
    }
  }

  solve(0);
}
