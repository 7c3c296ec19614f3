import { positionOf } from '../board/attempt';
import type { Position } from '../board/position';
import { attemptOf, seek } from '../play/game';
import type { GameFacts, SavedGame } from '../play/saved-game';

/** An unfinished game, as the list shows it. */
export interface ShelvedGame extends Pick<GameFacts, 'id' | 'source' | 'rating' | 'elapsedMs' | 'playedAt'> {
  readonly position: Position;
}

/** The latest unfinished games, and how many there are in all. */
export interface Shelf {
  readonly games: readonly ShelvedGame[];
  readonly total: number;
}

function boardOf(game: SavedGame): Position {
  return positionOf(attemptOf(seek(game)));
}

export function shelved(game: SavedGame): ShelvedGame {
  const { id, source, rating, elapsedMs, playedAt } = game;
  return { id, source, rating, elapsedMs, playedAt, position: boardOf(game) };
}
