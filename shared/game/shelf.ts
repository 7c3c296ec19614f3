import { positionOf } from '../board/attempt';
import { isSolved } from '../board/conflict';
import type { Position } from '../board/position';
import { attemptOf, seek } from './game';
import type { GameFacts, SavedGame } from './saved-game';

/** An unfinished game, as the list shows it. */
export interface ShelvedGame extends Pick<GameFacts, 'id' | 'source' | 'rating' | 'elapsedMs' | 'playedAt'> {
  readonly position: Position;
}

function boardOf(game: SavedGame): Position {
  return positionOf(attemptOf(seek(game)));
}

/** A player who plays on after a win has an unfinished game again. */
export function isFinished(game: SavedGame): boolean {
  // A board is only ever solved by a win or with help, which spares most games the replay.
  return (game.win !== null || game.helped) && isSolved(boardOf(game));
}

export function shelved(game: SavedGame): ShelvedGame {
  const { id, source, rating, elapsedMs, playedAt } = game;
  return { id, source, rating, elapsedMs, playedAt, position: boardOf(game) };
}
