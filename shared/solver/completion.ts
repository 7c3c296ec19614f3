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

type Steps = Generator<Solution[], void, void>;

/** About a tenth of a second. */
const DEFAULT_NODES = 1_000_000;
/** Nearly all searches end sooner than this, and would only be slowed by the kernel. */
const EASY_NODES = 1_000;

export function complete(position: Position, nodes = DEFAULT_NODES): Completion {
  return completeBranch(rootOf(position), { nodes });
}

export function completeBranch(branch: Branch, budget: Budget = { nodes: DEFAULT_NODES }): Completion {
  const solution = solutionWithin(branch, budget);
  if (solution) return { status: 'completable', solution };
  return { status: budget.nodes < 0 ? 'undecided' : 'dead-end' };
}

export function solutionWithin(branch: Branch, budget: Budget): Solution | undefined {
  for (const found of searchInSteps(branch, 1, budget)) if (found.length > 0) return found[0];
  return undefined;
}

/** Up to `limit` solutions, in no particular order. A limit of 2 tests for uniqueness. */
export function findSolutions(position: Position, limit: number, nodes = DEFAULT_NODES): Found {
  const budget = { nodes };
  const solutions = [...searchInSteps(rootOf(position), limit, budget)].flat();
  return { solutions, decided: solutions.length >= limit || budget.nodes >= 0 };
}

/** Any solution may come up, though not all equally often. `random` gives numbers from 0 up to 1. */
export function randomSolution(position: Position, random: () => number): Solution | undefined {
  const anyBit = (mask: number): number => 1 << columnsOf(mask)[Math.floor(random() * countBits(mask))];
  return backtrack(rootOf(position), 1, { nodes: DEFAULT_NODES }, anyBit).at(0);
}

/** Finds up to `limit` solutions, and yields what each short step found. Plain backtracking has the first go. */
export function* searchInSteps(branch: Branch, limit: number, budget: Budget): Steps {
  if (branch.rows.includes(0)) return;
  const allowed = Math.min(budget.nodes, EASY_NODES);
  const easy = { nodes: allowed };
  const solutions = backtrack(branch, limit, easy);
  budget.nodes -= allowed - easy.nodes;
  if (easy.nodes >= 0 || budget.nodes < 0) yield solutions;
  else yield* searchParts(branch, limit, budget);
}

/** The same for a branch that is known to be hard: the kernel picks out the parts that hold a solution. */
export function* searchParts(branch: Branch, limit: number, budget: Budget): Steps {
  let wanted = limit;
  for (const part of partsOf(branch, budget)) {
    const found = kernelCount(part, budget, 1) > 0 ? backtrack(part, wanted, unlimited()) : [];
    yield found;
    if ((wanted -= found.length) === 0) return;
  }
}
