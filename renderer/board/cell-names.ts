import type { Attempt } from '@shared/board/attempt';
import type { Conflict } from '@shared/board/conflict';
import type { Names } from '@shared/board/names';
import { allSquares, squareIndex, squareName, type Coordinates, type Square } from '@shared/board/square';
import { listOf } from '@shared/words';

const MOST_RIVALS_NAMED = 3;

export function squareNames(size: number, coordinates: Coordinates): string[] {
  return allSquares(size).map((square) => squareName(square, size, coordinates));
}

interface Extras {
  readonly names: Names;
  readonly attacked?: readonly Square[];
  readonly threatened?: readonly Square[];
  readonly pencil?: readonly Square[];
}

/** What a screen reader says for each square: "d5, queen, in conflict with d2". */
export function cellNames(
  squares: readonly string[],
  { puzzle, queens, crosses }: Attempt,
  conflicts: readonly Conflict[],
  { names, attacked = [], threatened = [], pencil = [] }: Extras,
): string[] {
  const { size, regions } = puzzle;
  const states = squares.map(() => 'empty');
  const note = (where: readonly Square[], state: string): void => {
    for (const square of where) states[squareIndex(square, size)] = state;
  };
  note(attacked, 'empty, attacked');
  note(threatened, 'empty, attacked in pencil');
  pencil.forEach((square, at) => note([square], `pencil queen ${at + 1}`));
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
    const rivals = (): Square[] => [...new Set(lanes.flat())].filter((rival) => rival !== queen);
    // Only a region can hold a rival that is in a lane too. Adding up is much quicker on a crowded board.
    const count = regions ? rivals().length : lanes.reduce((sum, lane) => sum + lane.length - 1, 0);
    const against =
      count > MOST_RIVALS_NAMED
        ? `${count} queens`
        : listOf(rivals().map((rival) => squares[squareIndex(rival, size)]));
    states[squareIndex(queen, size)] += `, in conflict with ${against}`;
  }
  regions?.map.forEach((index, at) => {
    states[at] += index < 0 ? ', no colour' : `, in ${names.zone({ kind: 'region', index })}`;
  });
  return states.map((state, index) => `${squares[index]}, ${state}`);
}
