import { seek, type Game } from '../play/game';
import { isExercise, type SavedGame } from '../play/saved-game';
import { statusOf } from '../play/win';

// Which games are kept, and which of those wait in the list.

/** A puzzle looked at for longer than this has been thought about. */
const GLANCE_MS = 10_000;

/** Nothing of the player's is in it: no move, no thought, no pause, and no board of their own. */
export function isUntouched({ moves, source, helped, paused, kept, elapsedMs }: SavedGame): boolean {
  if (moves.length > 0 || source.kind === 'custom' || paused || kept) return false;
  return source.kind === 'free' || isExercise(source) || (!helped && elapsedMs < GLANCE_MS);
}

/** Whether leaving the game deletes it. A daily stays, so that a day keeps its puzzle if the generator changes. */
export function isDroppable(game: SavedGame): boolean {
  return isUntouched(game) && game.source.kind !== 'daily';
}

/** A player who plays on after a win has an unfinished game again, and so has one who was shown a solution. */
export function isFinished(game: SavedGame | Game): boolean {
  // A board is only ever solved by a win or with help, which spares most games the replay.
  return (game.win !== null || game.helped) && statusOf('marks' in game ? game : seek(game)) === 'solved';
}

export function isListed(game: SavedGame | Game): boolean {
  return !game.removed && !isUntouched(game) && !isFinished(game);
}

/** A stored game, back in play. */
export function reopen(game: SavedGame): Game {
  return { ...seek(game), removed: false, paused: false, kept: game.kept || game.paused };
}
