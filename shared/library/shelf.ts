import { positionOf } from '../board/attempt';
import type { Position } from '../board/position';
import { attemptOf, seek } from '../play/game';
import type { GameFacts, SavedGame } from '../play/saved-game';

/** A game, as a list or a card shows it. */
export interface ShelvedGame extends Pick<
  GameFacts,
  'id' | 'source' | 'rating' | 'design' | 'elapsedMs' | 'paused'
> {
  readonly position: Position;
}

/** The latest unfinished games, and how many there are in all. */
export interface Shelf {
  readonly games: readonly ShelvedGame[];
  readonly total: number;
}

export function shelved(game: SavedGame): ShelvedGame {
  const { id, source, rating, design, elapsedMs, paused } = game;
  return { id, source, rating, design, elapsedMs, paused, position: positionOf(attemptOf(seek(game))) };
}
