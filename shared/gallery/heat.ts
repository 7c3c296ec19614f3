import { isEmpty, type Position } from '../board/position';
import { allSquares, squareIndex } from '../board/square';
import { SYMMETRIES, turnSquare } from '../board/symmetry';
import { grow, tightestSquares, type Branch } from '../solver/branch';
import { fitsKernel, kernelSolutions } from '../solver/kernel';
import type { Plan } from '../solver/plan';

/** For each square in reading order, how many solutions put a queen on it. */
export type Heat = readonly number[];

/** Where the queens stand in one of `parts` equal shares of a count's units. Each is a fair sample. */
export function sampleHeat(plan: Plan, size: number, part: number, parts: number): Heat {
  const heat = Array<number>(size * size).fill(0);
  const add = (branch: Branch, weight: number): void => {
    if (!fitsKernel(branch))
      return tightestSquares(branch).forEach((queen) => add(grow(branch, queen), weight));
    for (const solution of kernelSolutions(branch)) {
      for (let row = 0; row < size; row++) heat[row * size + solution[row]] += weight;
    }
  };
  for (let index = part; index < plan.length; index += parts) {
    const { branch, prefixes } = plan.unit(index);
    add(branch, prefixes.length);
  }
  return heat;
}

/** The heat of all `total` solutions, from a sum of samples. It is exact once every share is in. */
export function heatFrom(samples: Heat, position: Position, total: number): Heat {
  const { size } = position;
  // An empty board's units each stand for their rotations and mirrors too.
  const symmetries = isEmpty(position) ? SYMMETRIES : SYMMETRIES.slice(0, 1);
  const sums = allSquares(size).map((square) =>
    symmetries.reduce((sum, each) => sum + samples[squareIndex(turnSquare(square, each, size), size)], 0),
  );
  const topRow = sums.slice(0, size).reduce((sum, each) => sum + each);
  return sums.map((sum) => sum && Math.round(sum * (total / topRow)));
}
