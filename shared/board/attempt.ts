import type { Position } from './position';
import { hasSquare, type Square } from './square';

/** A puzzle and what the player has put on it. In free play the puzzle is an empty board. */
export interface Attempt {
  /** Its queens are given and cannot be moved. */
  readonly puzzle: Position;
  /** The player's own queens, oldest first. */
  readonly queens: readonly Square[];
  /** The player's notes that a square stays empty. */
  readonly crosses: readonly Square[];
}

/** Some of the player's own queens and crosses. */
export type Pieces = Omit<Attempt, 'puzzle'>;

export function squaresOfPieces({ queens, crosses }: Pieces): Square[] {
  return [...queens, ...crosses];
}

export function withoutPieces({ puzzle, queens, crosses }: Attempt, gone: Pieces): Attempt {
  return {
    puzzle,
    queens: queens.filter((queen) => !hasSquare(gone.queens, queen)),
    crosses: crosses.filter((cross) => !hasSquare(gone.crosses, cross)),
  };
}

export function freshAttempt(puzzle: Position): Attempt {
  return { puzzle, queens: [], crosses: [] };
}

/** Takes a board's queens as the player's own, so that they may be removed. */
export function attemptFrom(position: Position): Attempt {
  return { puzzle: { ...position, queens: [] }, queens: position.queens, crosses: [] };
}

/** The board as it stands, without the crosses. */
export function positionOf({ puzzle, queens }: Attempt): Position {
  return { ...puzzle, queens: [...puzzle.queens, ...queens] };
}

/** The board with the player's crosses taken at their word, as blocked squares. */
export function crossedPosition(attempt: Attempt): Position {
  return { ...positionOf(attempt), blocked: [...attempt.puzzle.blocked, ...attempt.crosses] };
}
