import { emptyPosition, type Solution } from '../../board/position';
import type { Square } from '../../board/square';
import { SYMMETRIES, turnSquare } from '../../board/symmetry';
import { range } from '../../range';
import { block, growIfOpen, type Branch } from '../search/branch';
import { completeBranch } from '../search/completion';
import { countSymmetric } from '../count/symmetric';
import { TURNS } from '../count/turn';

/** The number of families among an empty board's `total` solutions, by Burnside's lemma. */
export function countDistinct(size: number, total: bigint): bigint {
  // Beyond one square, no solution is its own mirror image.
  if (size === 1) return total;
  const [half, quarter] = TURNS.map((turn) => countSymmetric(emptyPosition(size), turn));
  return (total + half + 2n * quarter) / 8n;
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
 * False only if no solution of the branch can be the first of its family. Its top rows are filled, by `prefix`.
 *
 * The first of a family comes no later than any of its seven images. Compare it with one image, down the rows of
 * the prefix: either they agree in all of them, or they agree up to some row, where the image's queen stands
 * further right. Each case is a demand on the solution itself, since a square of the image is a turned square
 * of the solution: "they agree in this row" places a queen, and "further right" blocks the squares up to the
 * prefix's. So the search picks a case for each image in turn, and asks whether any board that meets all seven
 * can be completed. Rows below the prefix are not compared, which can only let too much through.
 */
export function mayLeadFamily(
  branch: Branch | undefined,
  prefix: readonly number[],
  image = 0,
  row = 0,
): boolean {
  if (!branch || branch.rows.includes(0)) return false;
  if (image === OTHER_SYMMETRIES.length) return completeBranch(branch).status !== 'dead-end';
  if (row === prefix.length) return mayLeadFamily(branch, prefix, image + 1);
  const turned = (col: number): Square =>
    turnSquare({ row, col }, OTHER_SYMMETRIES[image], branch.table.size);
  return (
    mayLeadFamily(block(branch, range(prefix[row] + 1).map(turned)), prefix, image + 1) ||
    mayLeadFamily(growIfOpen(branch, turned(prefix[row])), prefix, image, row + 1)
  );
}
