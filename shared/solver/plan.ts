import { isEmpty, type Position } from '../board/position';
import { grow, nextSquares, rootOf, type Branch } from './branch';
import { edgeFamilies, topColumns } from './edges';
import { fitsKernel, squaresToSplit } from './kernel';

/** A branch to count. Each of its solutions stands for one solution under each of `prefixes`. */
export interface Unit {
  readonly branch: Branch;
  readonly prefixes: readonly string[];
}

/** A count divided into units, which any thread can work out by itself and count in any order. */
export interface Plan {
  readonly length: number;
  readonly unit: (index: number) => Unit;
}

/** Enough to share among threads and to show progress. */
const ENOUGH_UNITS = 1_000;

/** Stepping by this shuffles the units, so that any run of them is a fair sample of the work. */
const LARGE_PRIME = 2_654_435_761;

export function planOf(position: Position): Plan {
  const { length, unit } = isEmpty(position) ? symmetricPlan(position.size) : plainPlan(rootOf(position));
  return { length, unit: (index) => unit((index * LARGE_PRIME) % length) };
}

function symmetricPlan(size: number): Plan {
  const families = edgeFamilies(size);
  return {
    length: families.length,
    unit: (index) => ({
      branch: grow(families[index].stem, families[index].lastQueen),
      prefixes: topColumns(families[index], size).map(String),
    }),
  };
}

function plainPlan(root: Branch): Plan {
  let units: Unit[] =
    root.freeRows === 0
      ? [{ branch: root, prefixes: [''] }]
      : nextSquares(root).map((square) => ({ branch: grow(root, square), prefixes: [String(square.col)] }));
  while (units.length < ENOUGH_UNITS && units.some(({ branch }) => !fitsKernel(branch))) {
    units = units.flatMap(({ branch, prefixes }) =>
      squaresToSplit(branch).map((square) => ({ branch: grow(branch, square), prefixes })),
    );
  }
  return { length: units.length, unit: (index) => units[index] };
}
