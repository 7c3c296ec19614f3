import { positionOf, type Attempt } from '@shared/board/attempt';
import { attackedBy, type Conflict } from '@shared/board/conflict';
import { allSquares, squareIndex, squareName, type Coordinates, type Square } from '@shared/board/square';
import { listOf } from '@shared/words';

const MOST_RIVALS_NAMED = 3;

export function squareNames(size: number, coordinates: Coordinates): string[] {
  return allSquares(size).map((square) => squareName(square, size, coordinates));
}

/** The attacked squares that hold nothing. */
export function dottedSquares(attempt: Attempt): Square[] {
  const { size, queens, blocked } = positionOf(attempt);
  const taken = new Set(
    [...queens, ...blocked, ...attempt.crosses].map((square) => squareIndex(square, size)),
  );
  const attacked = attackedBy(attempt.puzzle, queens);
  return allSquares(size).filter((square, index) => !taken.has(index) && attacked(square));
}

/** What a screen reader says for each square: "d5, queen, in conflict with d2". */
export function cellNames(
  squares: readonly string[],
  { puzzle, queens, crosses }: Attempt,
  conflicts: readonly Conflict[],
  dotted: readonly Square[] = [],
): string[] {
  const { size } = puzzle;
  const states = squares.map(() => 'empty');
  const note = (where: readonly Square[], state: string): void => {
    for (const square of where) states[squareIndex(square, size)] = state;
  };
  note(dotted, 'empty, attacked');
  note(crosses, 'crossed out');
  note(puzzle.blocked, 'blocked');
  note(puzzle.queens, 'queen, given');
  note(queens, 'queen');

  const lanesOf = new Map<Square, (readonly Square[])[]>();
  for (const { queens: rivals } of conflicts) {
    for (const queen of rivals) {
      const lanes = lanesOf.get(queen);
      if (lanes) lanes.push(rivals);
      else lanesOf.set(queen, [rivals]);
    }
  }
  for (const [queen, lanes] of lanesOf) {
    const count = lanes.reduce((sum, rivals) => sum + rivals.length - 1, 0);
    const rivals = (): Square[] => lanes.flat().filter((rival) => rival !== queen);
    const names =
      count > MOST_RIVALS_NAMED
        ? `${count} queens`
        : listOf(rivals().map((rival) => squares[squareIndex(rival, size)]));
    states[squareIndex(queen, size)] += `, in conflict with ${names}`;
  }
  return states.map((state, index) => `${squares[index]}, ${state}`);
}
