import type { Position, Solution } from '../board/position';
import { backtrack } from './backtrack';
import { rootOf, type Branch } from './branch';
import { unlimited, type Budget } from './budget';
import { kernelCount } from './kernel';
import { partsOf } from './parts';
import { columnsOf, countBits } from './rows';

export type Completion =
  | { readonly status: 'completable'; readonly solution: Solution }
  | { readonly status: 'dead-end' }
  | { readonly status: 'undecided' }; // The budget ran out, which proves nothing.

export interface Found {
  readonly solutions: Solution[];
  /** False when the budget ran out before the search had either reached its limit or tried everything. */
  readonly decided: boolean;
}

/** About a tenth of a second. */
const DEFAULT_NODES = 1_000_000;
/** Nearly all searches end sooner than this, and would only be slowed by the kernel. */
const EASY_NODES = 20_000;

export function complete(position: Position, nodes = DEFAULT_NODES): Completion {
  return completeBranch(rootOf(position), { nodes });
}

export function completeBranch(branch: Branch, budget: Budget = { nodes: DEFAULT_NODES }): Completion {
  const solution = solutionWithin(branch, budget);
  if (solution) return { status: 'completable', solution };
  return { status: budget.nodes < 0 ? 'undecided' : 'dead-end' };
}

export function solutionWithin(branch: Branch, budget: Budget): Solution | undefined {
  return search(branch, 1, budget).at(0);
}

/** Up to `limit` solutions, in no particular order. A limit of 2 tests for uniqueness. */
export function findSolutions(position: Position, limit: number, nodes = DEFAULT_NODES): Found {
  const budget = { nodes };
  const solutions = search(rootOf(position), limit, budget);
  return { solutions, decided: solutions.length >= limit || budget.nodes >= 0 };
}

/** Any solution may come up, though not all equally often. `random` gives numbers from 0 up to 1. */
export function randomSolution(position: Position, random: () => number): Solution | undefined {
  const anyBit = (mask: number): number => 1 << columnsOf(mask)[Math.floor(random() * countBits(mask))];
  return backtrack(rootOf(position), 1, { nodes: DEFAULT_NODES }, anyBit).at(0);
}

/** Up to `limit` solutions. Plain backtracking has the first go, with a quarter of the budget at most. */
function search(branch: Branch, limit: number, budget: Budget): Solution[] {
  if (branch.rows.includes(0)) return [];
  const allowed = Math.min(budget.nodes / 4, EASY_NODES);
  const easy = { nodes: allowed };
  const solutions = backtrack(branch, limit, easy);
  budget.nodes -= allowed - easy.nodes;
  if (easy.nodes >= 0 || budget.nodes < 0) return solutions;
  const found = [];
  for (const some of searchParts(branch, limit, budget)) found.push(...some);
  return found;
}

/** The kernel picks out the parts that hold a solution. This yields what each part gave, up to `limit` in all. */
export function* searchParts(
  branch: Branch,
  limit: number,
  budget: Budget,
): Generator<Solution[], void, void> {
  let wanted = limit;
  for (const part of partsOf(branch, budget)) {
    const found = kernelCount(part, budget, 1) > 0 ? backtrack(part, wanted, unlimited()) : [];
    yield found;
    if ((wanted -= found.length) === 0) return;
  }
}
