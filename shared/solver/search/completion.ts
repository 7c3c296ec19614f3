import type { Position, Solution } from '../../board/position';
import { rootOf, type Branch } from './branch';
import { unlimited, type Budget } from './budget';
import { kernelCount } from './kernel';
import { partsOf, type SplitOptions } from './parts';
import { bitIndex } from './rows';

export type Completion =
  | { readonly status: 'completable'; readonly solution: Solution }
  | { readonly status: 'dead-end' }
  | { readonly status: 'undecided' }; // The budget ran out, which proves nothing.

export interface FoundSolutions {
  readonly solutions: Solution[];
  /** False when the budget ran out before the search had either reached its limit or tried everything. */
  readonly decided: boolean;
}

/** About a tenth of a second. */
const DEFAULT_NODES = 1_000_000;
/** Nearly all searches end sooner than this, and would only be slowed by the kernel. */
const EASY_NODES = 2_000;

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
export function findSolutions(position: Position, limit: number, nodes = DEFAULT_NODES): FoundSolutions {
  const budget = { nodes };
  const solutions = search(rootOf(position), limit, budget);
  return { solutions, decided: solutions.length >= limit || budget.nodes >= 0 };
}

/** Any solution may come up, though not all equally often. `random` gives numbers from 0 up to 1. */
export function randomSolution(position: Position, random: () => number): Solution | undefined {
  return search(rootOf(position), 1, { nodes: DEFAULT_NODES }, { random }).at(0);
}

function search(branch: Branch, limit: number, budget: Budget, options: SplitOptions = {}): Solution[] {
  const solutions = [];
  for (const solution of searchInSteps(branch, budget, { patience: EASY_NODES, ...options })) {
    if (solution && solutions.push(solution) >= limit) break;
  }
  return solutions;
}

/** Yields each solution, and nothing after each short step that finds none. */
export function* searchInSteps(
  branch: Branch,
  budget: Budget,
  options: SplitOptions = {},
): Generator<Solution | undefined, void, void> {
  for (const part of partsOf(branch, budget, options)) {
    if (!part || kernelCount(part, budget, 1) === 0) yield undefined;
    else
      for (const full of partsOf(part, unlimited(), { ...options, patience: Infinity }))
        yield full?.rows.map(bitIndex);
  }
}
