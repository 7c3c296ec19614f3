import type { Position, Solution } from '../board/position';
import { allSquares } from '../board/square';
import { fail, ok, type Result } from '../result';
import { complete, findSolutions } from '../solver/completion';
import { gradeOf } from './deduce';
import { blockFew } from './generate';
import { makeId } from './id';
import type { Grade } from './level';
import { seededRandom, shuffled } from './random';
import type { Technique } from './technique';

/** How many solutions a position has. */
export type Assessment =
  | { readonly status: 'none' }
  | {
      readonly status: 'one';
      readonly grade: Grade;
      readonly techniques: readonly Technique[];
      readonly solution: Solution;
    }
  | { readonly status: 'many'; readonly solution: Solution }
  | { readonly status: 'undecided' };

export function assess(position: Position): Assessment {
  const { solutions, decided } = findSolutions(position, 2);
  const [solution] = solutions;
  if (solutions.length > 1) return { status: 'many', solution };
  if (!decided) return { status: 'undecided' };
  if (solutions.length === 0) return { status: 'none' };
  return { status: 'one', grade: gradeOf(position, solution), techniques: [], solution };
}

/** Adds blocked squares, if it must, until there is one solution and reasoning can reach it. */
export function makeUnique(position: Position): Result<Position> {
  if (assess(position).status === 'one') return ok(position);
  const completion = complete(position);
  if (completion.status === 'dead-end') {
    return fail('This board has no solution. Take off a queen or a blocked square first.');
  }
  if (completion.status === 'undecided') return fail('The search could not find a solution to keep in time.');
  const squares = shuffled(allSquares(position.size), seededRandom(makeId(position)));
  return ok(
    blockFew(
      position,
      completion.solution,
      'expert',
      squares.map((square) => [square]),
    ),
  );
}
