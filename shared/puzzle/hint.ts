import { crossedPosition, positionOf, type Attempt } from '../board/attempt';
import { sharedLane, type Lane } from '../board/lane';
import { squaresUsedBy, type Position, type Solution } from '../board/position';
import { hasSquare, type Square } from '../board/square';
import { rootOf } from '../solver/branch';
import { check } from '../solver/check';
import { complete, findSolutions } from '../solver/completion';
import { quickCount } from '../solver/count';
import type { Repair } from '../solver/check';
import { shortestChain } from './chain';
import { easiestDeduction, LONGEST_CHAIN, type Deduction } from './deduce';
import type { Chain, Hint, MoveHint } from './evidence';
import { openSquares } from './open-squares';

/** For finding a second solution, which only makes a hint say more: a few milliseconds. */
const QUICK_NODES = 30_000;

/** The next step from the player's own board. Mistakes come first, and then the easiest reason there is. */
export function findHint(attempt: Attempt): Hint {
  const verdict = check(attempt);
  switch (verdict.status) {
    case 'solved':
      return { kind: 'solved' };
    case 'undecided':
      return verdict.retreat ? retreatTo(verdict.retreat, attempt) : { kind: 'undecided' };
    case 'unsolvable':
      return { kind: 'no-solution' };
    case 'conflict':
      if (verdict.solution) return wrongQueens(attempt, verdict.lift);
      return { kind: complete(attempt.puzzle).status === 'dead-end' ? 'no-solution' : 'undecided' };
    case 'dead-end':
      return wrongQueens(attempt, verdict.lift);
    case 'completable':
      if (verdict.wrongCrosses.length > 0) return wrongCrosses(attempt, verdict.wrongCrosses);
      return nextStep(crossedPosition(attempt), verdict.solution);
  }
}

function rowOf({ row }: Square): Lane {
  return { kind: 'row', index: row };
}

/** Explains the one that is easiest to see through, against the queens that stay. Crosses prove nothing. */
function wrongQueens(attempt: Attempt, lift: readonly Square[]): MoveHint {
  const kept = positionOf({ ...attempt, queens: attempt.queens.filter((queen) => !hasSquare(lift, queen)) });
  const about = (first: Square, evidence: { rival?: Square; chain?: Chain }): MoveHint => ({
    kind: 'wrong-queens',
    action: 'lift',
    lane: rowOf(first),
    squares: [first, ...lift.filter((queen) => queen !== first)],
    ...evidence,
  });
  for (const queen of lift) {
    const rival = kept.queens.find((other) => sharedLane(queen, other));
    if (rival) return about(queen, { rival });
  }
  const branch = rootOf(kept);
  for (let longest = 0; longest <= LONGEST_CHAIN.expert; longest++) {
    for (const queen of lift) {
      const chain = shortestChain(branch, longest, queen);
      if (chain) return about(queen, { chain });
    }
  }
  return about(lift[0], {});
}

function wrongCrosses(attempt: Attempt, squares: readonly Square[]): MoveHint {
  const chain = shortestChain(rootOf(crossedPosition(attempt)), LONGEST_CHAIN.expert);
  return { kind: 'wrong-crosses', action: 'uncross', lane: rowOf(squares[0]), squares, chain };
}

function retreatTo({ lift, solution }: Repair, { crosses }: Attempt): MoveHint {
  const squares = lift.length > 0 ? lift : squaresUsedBy(solution, crosses);
  return { kind: 'retreat', action: lift.length > 0 ? 'lift' : 'uncross', lane: rowOf(squares[0]), squares };
}

function nextStep(position: Position, solution: Solution): MoveHint {
  const deduction = easiestDeduction(rootOf(position), solution);
  return deduction ? firstStepOf(deduction, position) : unforcedQueen(position, solution);
}

function firstStepOf({ lane, eliminations, queen }: Deduction, position: Position): MoveHint {
  if (eliminations.length === 0) return { kind: 'forced', action: 'place', lane, squares: [queen] };
  const [{ square, chain }] = eliminations;
  const open = openSquares(rootOf(position), lane);
  return { kind: 'elimination', action: 'cross', lane, squares: [square], open, chain };
}

/** A square on which two solutions differ is a true choice. With no second solution, it comes from search. */
function unforcedQueen(position: Position, solution: Solution): MoveHint {
  const { solutions, decided } = findSolutions(position, 2, QUICK_NODES);
  const differs = (row: number): boolean => solutions.some((other) => other[row] !== solution[row]);
  const choice = solution.findIndex((_, row) => differs(row));
  const row =
    choice >= 0 ? choice : solution.findIndex((col, row) => !hasSquare(position.queens, { row, col }));
  const square = { row, col: solution[row] };
  const move = { action: 'place', lane: rowOf(square), squares: [square] } as const;
  if (choice < 0) return { kind: 'search', ...move, only: decided };

  const through = quickCount({ ...position, queens: [...position.queens, square] });
  return { kind: 'suggestion', ...move, solutions: through === undefined ? undefined : Number(through) };
}
