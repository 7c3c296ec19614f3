import type { Square } from '@shared/board/square';

/** Squares as `--json` prints them. */
export function pairsOf(squares: readonly Square[]): [row: number, col: number][] {
  return squares.map(({ row, col }) => [row, col]);
}
