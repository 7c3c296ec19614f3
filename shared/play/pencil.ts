import type { Square } from '../board/square';
import type { Game } from './game';
import { squaresHolding, type Changes } from './move';

/** The queens that the player has supposed, in the order of their numbers. */
export function pencilQueens({ puzzle, marks }: Pick<Game, 'puzzle' | 'marks'>): Square[] {
  return squaresHolding(marks, puzzle.size, 'pencil');
}

export function keepPencil(game: Game): Changes {
  return { queen: pencilQueens(game) };
}

/** The rest followed from the first, so hers is the square that is ruled out. */
export function failPencil(game: Game): Changes {
  const queens = pencilQueens(game);
  return { cross: queens.slice(0, 1), empty: queens.slice(1) };
}
