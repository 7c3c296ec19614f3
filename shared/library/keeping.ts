import { seek, type Game } from '../play/game';
import { isHelped } from '../play/help';
import { isExercise, type SavedGame } from '../play/saved-game';
import { statusOf } from '../play/win';

// Which games are kept, and which of those wait in the list.

/** A puzzle looked at for longer than this has been thought about. */
const GLANCE_MS = 10_000;

/** The player has only glanced at it, with no move or pause, and it is not a board of their own. */
export function isUntouched(game: SavedGame): boolean {
  const { moves, source, paused, kept, elapsedMs } = game;
  // A second try begins with one move, which sets up the review's board.
  if (moves.length > Number(source.kind === 'retry') || source.kind === 'custom' || paused || kept)
    return false;
  return source.kind === 'free' || isExercise(source) || (!isHelped(game) && elapsedMs < GLANCE_MS);
}

/** Whether leaving it for `next` deletes it. A daily stays, so that a day keeps its puzzle if the generator changes. */
export function isDroppable(game: SavedGame, next: SavedGame): boolean {
  return isUntouched(game) && game.source.kind !== 'daily' && gameToReturnTo(next) !== game.id;
}

/** The id of the game that practice leads back to. Each practice board hands it on to the next. */
export function gameToReturnTo(game: SavedGame): string | undefined {
  if (game.source.kind === 'practice') return game.source.from;
  return isHelped(game) || !isUntouched(game) ? game.id : undefined;
}

/** A player who plays on after a win has an unfinished game again, and so has one who was shown a solution. */
export function isFinished(game: SavedGame | Game): boolean {
  // A board is only ever solved by a win or with help, which spares most games the replay.
  return (game.win !== null || isHelped(game)) && statusOf('marks' in game ? game : seek(game)) === 'solved';
}

export function isListed(game: SavedGame | Game): boolean {
  return !game.removed && !isUntouched(game) && !isFinished(game);
}

/** A stored game, back in play. */
export function reopen(game: SavedGame): Game {
  return { ...seek(game), removed: false, paused: false, kept: game.kept || game.paused };
}
