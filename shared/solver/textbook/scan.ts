import { isOpen } from '../search/rows';
import { firstColumn, type SearchInput } from './search';

/** Tests a square against each queen already placed. */
export function scan({ size, open, resume, found, trace }: SearchInput): void {
  const queens = new Array<number>(size).fill(0);

  /** The row of the first queen that attacks the square, or −1. */
  function attacker(row: number, col: number): number {
    for (let above = 0; above < row; above++) {
      const across = Math.abs(col - queens[above]);
      if (across === 0 || across === row - above) return above;
    }
    return -1;
  }

  function solve(row: number): void {
    if (row === size) {
      trace?.('solution', row - 1, queens[row - 1], { algorithm: 'scan', compared: 0 });
      return found(queens);
    }
    for (let col = firstColumn(resume, row); col < size; col++) {
      if (!isOpen(open, { row, col })) {
        trace?.('reject', row, col, { algorithm: 'scan', compared: 0 });
        continue;
      }
      const above = attacker(row, col);
      if (above >= 0) {
        trace?.('reject', row, col, { algorithm: 'scan', compared: above + 1 });
        continue;
      }
      queens[row] = col;
      trace?.('place', row, col, { algorithm: 'scan', compared: row });
      solve(row + 1);
      trace?.('backtrack', row, col, { algorithm: 'scan', compared: 0 });
    }
  }

  solve(0);
}
