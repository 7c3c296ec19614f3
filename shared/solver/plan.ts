import { isEmpty, type Position } from '../board/position';
import { grow, nextSquares, rootOf, tightestSquares, type Branch } from './branch';
import { edgeQueens, imagesOf, leadingEdgings, topColumn } from './edges';
import { fitsKernel } from './kernel';

/** A branch to count. Each of its solutions stands for one solution under each of `prefixes`. */
interface Unit {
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
  const root = rootOf(position);
  const { length, unit } = isEmpty(position) ? symmetricPlan(root, position.size) : plainPlan(root);
  return { length, unit: (index) => unit((index * LARGE_PRIME) % length) };
}

function symmetricPlan(root: Branch, size: number): Plan {
  const edgings = leadingEdgings(size);
  return {
    length: edgings.length,
    unit: (index) => ({
      branch: edgeQueens(edgings[index], size).reduce(grow, root),
      prefixes: [...new Set(imagesOf(edgings[index], size))].map((image) => String(topColumn(image))),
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
      tightestSquares(branch).map((square) => ({ branch: grow(branch, square), prefixes })),
    );
  }
  return { length: units.length, unit: (index) => units[index] };
}
