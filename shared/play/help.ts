import { positionOf } from '../board/attempt';
import { findConflicts } from '../board/conflict';
import { isEmpty, queensOf, type Position, type Solution } from '../board/position';
import { samePuzzle } from '../id/same-puzzle';
import { hasSquare } from '../board/square';
import { apply, attemptOf, type Game } from './game';
import { moveOf } from './move';
import { statusOf } from './win';

// What counts as help. Whatever tells the player anything of a game's answer goes through here.

/** Nothing can help with a board that is solved. After a win, help still keeps later solutions out of the collection. */
export function takeHelp(game: Game): Game {
  return game.helped || statusOf(game) !== 'unsolved' ? game : { ...game, helped: true };
}

export function takeHint(game: Game): Game {
  return { ...takeHelp(game), hints: game.hints + (game.win ? 0 : 1) };
}

/** Completes the board. All of its queens then count as shown, so putting one back is no win. */
export function showSolution(game: Game, solution: Solution): Game {
  const shown = queensOf(solution);
  const empty = attemptOf(game).queens.filter((own) => !hasSquare(shown, own));
  return apply(takeHelp(game), moveOf({ empty, shown }, game.puzzle.size));
}

/**
 * What it would mean to search on from the game's board, as Solutions and Algorithms do. A `paused` board
 * stays hidden. One that is `empty`, `solved` or in `conflict` gives nothing away. Any other is `help`.
 */
export type Disclosure = 'paused' | 'empty' | 'solved' | 'conflict' | 'help';

export function disclosureOf(game: Game): Disclosure {
  const position = positionOf(attemptOf(game));
  if (game.paused) return 'paused';
  if (isEmpty(position)) return 'empty';
  if (findConflicts(position).length > 0) return 'conflict';
  return statusOf(game) === 'unsolved' ? 'help' : 'solved';
}

/** The board to search on from, unless it is hidden, and the game as it is once the player has seen that. */
export function disclose(game: Game): { game: Game; position?: Position } {
  const disclosure = disclosureOf(game);
  if (disclosure === 'paused') return { game };
  return { game: disclosure === 'help' ? takeHelp(game) : game, position: positionOf(attemptOf(game)) };
}

/** Whether this puzzle's answer is one that the player is still looking for. */
export function givesAway(game: Game, puzzle: Position): boolean {
  return !game.win && statusOf(game) === 'unsolved' && buildsOn(puzzle, game.puzzle);
}

/** The game once the player has been given a puzzle's answer, as on a printed sheet. */
export function seeAnswer(game: Game, puzzle: Position): Game {
  return buildsOn(puzzle, game.puzzle) ? takeHelp(game) : game;
}

/** Whether the board is this puzzle, with or without more queens and blocks, so that its answer is the puzzle's. */
function buildsOn(board: Position, puzzle: Position): boolean {
  const queens = board.queens.filter((queen) => hasSquare(puzzle.queens, queen));
  const blocked = board.blocked.filter((square) => hasSquare(puzzle.blocked, square));
  return !isEmpty(puzzle) && samePuzzle({ ...board, queens, blocked }, puzzle);
}
