import { queensOf, type Position, type Solution } from '../board/position';
import { kindOf } from '../board/rules';
import { readingOrder, squareAt, squareIndex } from '../board/square';
import { range } from '../range';
import { fail, ok, type Result } from '../result';
import { findSolutions } from '../solver/search/completion';
import { blockFew } from './blocks';
import { gradeOf, rungsUpTo, type Grading } from '../deduce/deduce';
import { Worksheet } from '../deduce/worksheet';
import { makeId } from '../id/id';
import { seededRandom, shuffled } from './random';
import type { Refusal } from './refusal';

/** How many solutions a position has. */
export type Assessment =
  | { readonly status: 'none' }
  | ({ readonly status: 'one'; readonly solution: Solution } & Grading)
  | { readonly status: 'many'; readonly solution: Solution }
  | { readonly status: 'undecided' };

/** A large region board can need more search than the usual budget allows. */
const REGION_NODES = 5_000_000;

export function assess(position: Position): Assessment {
  const { solutions, decided } = findSolutions(position, 2, position.regions && REGION_NODES);
  const [solution] = solutions;
  if (solutions.length > 1) return { status: 'many', solution };
  if (!decided) return { status: 'undecided' };
  if (solutions.length === 0) return { status: 'none' };
  return { status: 'one', ...gradeOf(position), solution };
}

const MOST_COUNTED = 1000;

/** How many solutions there are, or at least how many. */
export interface SolutionTally {
  readonly count: number;
  readonly exact: boolean;
}

/** With two solutions that differ in few rows. */
export interface Rivals extends SolutionTally {
  readonly pair: readonly Solution[];
}

export function rivalSolutions(position: Position): Rivals {
  const { solutions, decided } = findSolutions(position, MOST_COUNTED + 1, position.regions && REGION_NODES);
  const gap = (other: Solution): number => other.filter((col, row) => col !== solutions[0][row]).length;
  return {
    count: Math.min(solutions.length, MOST_COUNTED),
    exact: decided && solutions.length <= MOST_COUNTED,
    pair: solutions.toSorted((a, b) => gap(a) - gap(b)).slice(0, 2),
  };
}

/** Adds blocked squares, if it must, until there is one solution and patterns can reach it. */
export function makeUnique(position: Position): Result<Position, Refusal> {
  const assessment = assess(position);
  if (assessment.status === 'one') return ok(position);
  if (assessment.status === 'none') return fail(['no-solution']);
  if (assessment.status === 'undecided') return fail(['undecided']);

  const { size } = position;
  const queens = queensOf(assessment.solution).map((queen) => squareIndex(queen, size));
  const groups = shuffled(range(size * size), seededRandom(makeId(position))).map((square) => [square]);
  const added = blockFew(Worksheet.of(position), queens, groups, rungsUpTo(kindOf(position), 'expert')) ?? [];
  return ok({
    ...position,
    blocked: [...position.blocked, ...added.map((square) => squareAt(square, size))].sort(readingOrder),
  });
}
