import { positionOf } from '../board/attempt';
import { findConflicts } from '../board/conflict';
import { isEmpty, type Position } from '../board/position';
import { hasSquare } from '../board/square';
import { SYMMETRIES, turnPosition } from '../board/symmetry';
import { samePuzzle } from '../id/same-puzzle';
import { attemptOf, type Game } from '../play/game';
import type { SavedGame } from '../play/saved-game';
import { statusOf } from '../play/win';

// Which boards tell something of a puzzle's answer, however they are turned, mirrored or lettered.

export function turnsOf(board: Position): Position[] {
  return SYMMETRIES.map((symmetry) => turnPosition(board, symmetry));
}

/** Whether one of these boards is the puzzle, with or without more queens and blocks, so that its answer is the puzzle's. */
export function buildsOn(boards: readonly Position[], puzzle: Position): boolean {
  const fits = (board: Position): boolean =>
    board.size === puzzle.size &&
    sameBorders(board, puzzle) &&
    puzzle.queens.every((queen) => hasSquare(board.queens, queen)) &&
    puzzle.blocked.every((square) => hasSquare(board.blocked, square));
  return !isEmpty(puzzle) && boards.some(fits);
}

/** Both have as many regions as rows, so it is enough that each region of one lies within a region of the other. */
function sameBorders({ regions: one }: Position, { regions: other }: Position): boolean {
  if (!one || !other) return one === other;
  const partners: number[] = [];
  return (
    one.kind === other.kind &&
    one.map.every((region, at) => (partners[region] ??= other.map[at]) === other.map[at])
  );
}

/** Small puzzles are often turns of each other by chance. That counts only if the player brought one of them. */
export function mayBeCopies(one: SavedGame, other: SavedGame): boolean {
  return (
    one.source.kind === 'custom' || other.source.kind === 'custom' || samePuzzle(one.puzzle, other.puzzle)
  );
}

/** Whether this board's answer is one that the player is looking for. In free play only their own board has one. */
export function givesAway(board: Position, game: Game): boolean {
  if (statusOf(game) !== 'unsolved' || isEmpty(board)) return false;
  const turns = turnsOf(board);
  if (!isEmpty(game.puzzle)) return buildsOn(turns, game.puzzle);
  const own = positionOf(attemptOf(game));
  return turns.some((turn) => samePuzzle(turn, own));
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
