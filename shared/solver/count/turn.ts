import type { Solution } from '../../board/position';
import type { Square } from '../../board/square';
import { turnSquare, type Symmetry } from '../../board/symmetry';

/** The turns that can leave a solution unchanged. Beyond one square, no mirror can. */
export const TURNS = ['half', 'quarter'] as const;

export type Turn = (typeof TURNS)[number];

const REPEATED: Record<Turn, readonly Symmetry[]> = {
  half: ['identity', 'halfTurn'],
  quarter: ['identity', 'quarterTurn', 'halfTurn', 'threeQuarterTurn'],
};

/** The square, and those that the turn takes it to. A symmetric solution has queens on all of them or on none. */
export function orbitOf(square: Square, turn: Turn, size: number): Square[] {
  return REPEATED[turn].map((symmetry) => turnSquare(square, symmetry, size));
}

export function isUnchangedBy(turn: Turn, solution: Solution): boolean {
  return solution.every((col, row) =>
    orbitOf({ row, col }, turn, solution.length).every((image) => solution[image.row] === image.col),
  );
}

/** The smallest turn that leaves the solution unchanged. */
export function turnOf(solution: Solution): Turn | undefined {
  return TURNS.findLast((turn) => isUnchangedBy(turn, solution));
}
