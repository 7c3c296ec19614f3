import { isEmpty, type Position } from '../../board/position';
import { childrenOf, grow, rootOf, type Branch } from '../search/branch';
import { fitsKernel } from '../search/kernel';
import { ringFamilies } from './ring';

/** A branch to search. Each of its solutions stands for `weight` rotations and mirrors. */
export interface Unit {
  readonly branch: Branch;
  readonly weight: number;
}

/** A search divided into units, which any thread can work out by itself and take in any order. */
export interface Plan {
  readonly length: number;
  readonly unit: (index: number) => Unit;
}

/** Stopped counts are stored by unit, so this goes up with any change to the units or their order. */
export const PLAN_VERSION = 1;

/** Enough to share among threads and to show progress. */
const ENOUGH_UNITS = 1_000;

const LARGE_PRIME = 2_654_435_761;

/** Stepping by a large prime shuffles the units, so that any run of them is a fair sample of the work. */
export function shuffledIndex(index: number, length: number): number {
  return (index * LARGE_PRIME) % length;
}

export function planOf(position: Position): Plan {
  const { length, unit } = isEmpty(position) ? symmetricPlan(position.size) : plainPlan(rootOf(position));
  return { length, unit: (index) => unit(shuffledIndex(index, length)) };
}

function symmetricPlan(size: number): Plan {
  const families = ringFamilies(size);
  return {
    length: families.length,
    unit(index) {
      const { stem, lastQueen, members } = families[index];
      return { branch: grow(stem, lastQueen), weight: members };
    },
  };
}

function plainPlan(root: Branch): Plan {
  let branches = [root];
  while (branches.length < ENOUGH_UNITS && !branches.every((branch) => fitsKernel(branch))) {
    branches = branches.flatMap((branch) => (fitsKernel(branch) ? branch : childrenOf(branch)));
  }
  return { length: branches.length, unit: (index) => ({ branch: branches[index], weight: 1 }) };
}
