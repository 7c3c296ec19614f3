import type { Game } from '../play/game';
import { isUntouched } from './keeping';
import type { SavedGame } from '../play/saved-game';

/** The id of the game that practice leads back to. Each practice board hands it on to the next. */
export function wayBack(game: SavedGame): string | undefined {
  if (game.source.kind === 'practice') return game.source.from;
  return game.helped || !isUntouched(game) ? game.id : undefined;
}

/** The game as it is left for practice. One with a hint and no move yet would otherwise be dropped. */
export function setAside(game: Game): Game {
  return wayBack(game) === game.id && isUntouched(game) ? { ...game, kept: true } : game;
}
