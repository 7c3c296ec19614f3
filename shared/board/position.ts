import type { Rules } from './rules';
import type { Square } from './square';

/** No queen stands on a blocked square; attacks pass over it. Queens may be in conflict. */
export interface Position extends Rules {
  readonly queens: readonly Square[];
  readonly blocked: readonly Square[];
  /** What its maker called it. Like its colours, this makes it no other puzzle. */
  readonly title?: string;
}

/** Each row's column. */
export type Solution = readonly number[];

export function emptyPosition(size: number): Position {
  return { size, queens: [], blocked: [] };
}

/** A bare Classic board: the only kind with all eight symmetries. */
export function isEmpty({ queens, blocked, regions }: Position): boolean {
  return queens.length === 0 && blocked.length === 0 && !regions;
}

export function fillsEachColumn({ size, queens }: Position): boolean {
  return new Set(queens.map(({ col }) => col)).size === size;
}

export function queensOf(solution: Solution): Square[] {
  return solution.map((col, row) => ({ row, col }));
}

/** Those of the squares that the solution puts a queen on. */
export function squaresUsedBy(solution: Solution, squares: readonly Square[]): Square[] {
  return squares.filter(({ row, col }) => solution[row] === col);
}

export function solvedPosition(solution: Solution): Position {
  return { size: solution.length, queens: queensOf(solution), blocked: [] };
}

/** The inverse of `queensOf`, for queens that fill every row. */
export function solutionOf(queens: readonly Square[]): Solution {
  return queens.toSorted((a, b) => a.row - b.row).map(({ col }) => col);
}

/** The order in which solutions are numbered: by row 0's column, then row 1's, and so on. */
export function compareSolutions(a: Solution, b: Solution): number {
  const row = a.findIndex((col, at) => col !== b[at]);
  return row < 0 ? 0 : a[row] - b[row];
}
