import type { Game } from './game';
import { moveBetween } from './move';

/** The game with its latest change of the board on its timeline, which ends at the first win. */
export function noteChange(before: Game, game: Game): Game {
  if (before.win || before.marks === game.marks) return game;
  const { moves, times } = before.timeline;
  // A game from before timelines starts its own with the moves that are in force, which have no times.
  const earlier = moves.length === 0 ? before.moves.slice(0, before.cursor) : moves;
  const change = moveBetween(before.marks, game.marks);
  return { ...game, timeline: { moves: earlier.concat(change), times: times.concat(game.elapsedMs) } };
}
