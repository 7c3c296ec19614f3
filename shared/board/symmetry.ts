import { compareSolutions, queensOf, solutionOf, type Position, type Solution } from './position';
import { squareAt, squareIndex, type Square } from './square';

type Mapping = (row: number, col: number, last: number) => [row: number, col: number];

/** The eight ways to turn or mirror a board. Turns are clockwise. */
const MAPPINGS = {
  identity: (row, col) => [row, col],
  quarterTurn: (row, col, last) => [col, last - row],
  halfTurn: (row, col, last) => [last - row, last - col],
  threeQuarterTurn: (row, col, last) => [last - col, row],
  mirror: (row, col, last) => [row, last - col],
  flip: (row, col, last) => [last - row, col],
  transpose: (row, col) => [col, row],
  antiTranspose: (row, col, last) => [last - col, last - row],
} satisfies Record<string, Mapping>;

export type Symmetry = keyof typeof MAPPINGS;

export const SYMMETRIES = Object.keys(MAPPINGS) as Symmetry[];

export function turnSquare(square: Square, symmetry: Symmetry, size: number): Square {
  const mapping: Mapping = MAPPINGS[symmetry];
  const [row, col] = mapping(square.row, square.col, size - 1);
  return { row, col };
}

export function turnPosition({ size, queens, blocked, regions }: Position, symmetry: Symmetry): Position {
  const turn = (square: Square): Square => turnSquare(square, symmetry, size);
  const turned = { size, queens: queens.map(turn), blocked: blocked.map(turn) };
  if (!regions) return turned;
  const map = [...regions.map];
  regions.map.forEach((region, at) => (map[squareIndex(turn(squareAt(at, size)), size)] = region));
  return { ...turned, regions: { ...regions, map } };
}

export function turnSolution(solution: Solution, symmetry: Symmetry): Solution {
  return solutionOf(queensOf(solution).map((queen) => turnSquare(queen, symmetry, solution.length)));
}

/** A solution's different rotations and mirrors, in order. The first stands for the family. */
export function familyOf(solution: Solution): Solution[] {
  return SYMMETRIES.map((symmetry) => turnSolution(solution, symmetry))
    .sort(compareSolutions)
    .filter((member, at, sorted) => at === 0 || compareSolutions(member, sorted[at - 1]) !== 0);
}
