import { emptyPosition, type Solution } from '../board/position';
import type { Square } from '../board/square';
import { SYMMETRIES, turnSquare, type Symmetry } from '../board/symmetry';
import { range } from '../range';
import { growIfOpen, rootOf, tightestSquares, type Branch } from './branch';
import { completeRows } from './completion';
import { withBlocked, withQueen, type Rows } from './rows';

/** The number of families among an empty board's `total` solutions, by Burnside's lemma. */
export function countDistinct(size: number, total: bigint): bigint {
  // Beyond one square, no solution is its own mirror image.
  if (size === 1) return total;
  const root = rootOf(emptyPosition(size));
  const half = countUnchanged(root, ['identity', 'halfTurn']);
  const quarter = countUnchanged(root, ['identity', 'quarterTurn', 'halfTurn', 'threeQuarterTurn']);
  return (total + BigInt(half + 2 * quarter)) / 8n;
}

/** Counts the solutions that the turns leave unchanged, placing each queen together with her images. */
function countUnchanged(branch: Branch, turns: readonly Symmetry[]): number {
  if (branch.freeRows === 0) return 1;
  let count = 0;
  for (const square of tightestSquares(branch)) {
    let next: Branch | undefined = branch;
    for (const turn of turns) next &&= growIfOpen(next, turnSquare(square, turn, branch.rows.length));
    if (next) count += countUnchanged(next, turns);
  }
  return count;
}

const OTHER_SYMMETRIES = SYMMETRIES.filter((symmetry) => symmetry !== 'identity');

/** Whether the solution is the first of its family. It stops at the first difference, unlike `familyOf`. */
export function leadsFamily(solution: Solution): boolean {
  const size = solution.length;
  return OTHER_SYMMETRIES.every((symmetry) => {
    for (let row = 0; row < size; row++) {
      for (let col = 0; col <= solution[row]; col++) {
        const square = turnSquare({ row, col }, symmetry, size);
        const taken = solution[square.row] === square.col;
        if (taken !== (col === solution[row])) return !taken;
      }
    }
    return true;
  });
}

/** The edge squares that would put one of the images before a solution whose top queen is in column `top`. */
export function squaresAheadOf(top: number, size: number): Square[] {
  return OTHER_SYMMETRIES.flatMap((symmetry) =>
    range(top).map((col) => turnSquare({ row: 0, col }, symmetry, size)),
  );
}

/**
 * False only if no solution of `rows`, which starts with `prefix`, can be the first of its family.
 * Each image must come later in the first row where it differs: the search tries each such row in turn.
 */
export function mayLeadFamily(rows: Rows, prefix: readonly number[], done = 0, row = 0): boolean {
  if (rows.includes(0)) return false;
  if (done === OTHER_SYMMETRIES.length) return completeRows(rows).status !== 'dead-end';
  if (row === prefix.length) return mayLeadFamily(rows, prefix, done + 1);
  const image = (col: number): Square => turnSquare({ row, col }, OTHER_SYMMETRIES[done], rows.length);
  return (
    mayLeadFamily(withBlocked(rows, range(prefix[row] + 1).map(image)), prefix, done + 1) ||
    mayLeadFamily(withQueen(rows, image(prefix[row])), prefix, done, row + 1)
  );
}
