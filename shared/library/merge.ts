import { samePuzzle } from '../id/same-puzzle';
import type { Move } from '../play/move';
import type { SavedGame } from '../play/saved-game';

/** Whether `game` is `earlier` or went on from it, so that nothing is lost by keeping it alone. */
export function covers(game: SavedGame, earlier: SavedGame): boolean {
  const { win, found, moves, timeline } = earlier;
  const own = game.found.map(String);
  // Undo and a new move cut `moves` short, but a timeline only grows, until the win.
  const wentOn = !win && timeline.moves.length > 0 && startsWith(game.timeline.moves, timeline.moves);
  return (
    samePuzzle(game.puzzle, earlier.puzzle) &&
    (!win || win.at === game.win?.at) &&
    found.every((solution) => own.includes(String(solution))) &&
    (wentOn || startsWith(game.moves, moves))
  );
}

export function startsWith(moves: readonly Move[], first: readonly Move[]): boolean {
  return JSON.stringify(moves.slice(0, first.length)) === JSON.stringify(first);
}
