import { positionOf } from '../board/attempt';
import { isSolved } from '../board/conflict';
import { compareSolutions, solutionOf } from '../board/position';
import { localDay, type Day } from '../daily/day';
import { attemptOf, type Game } from './game';
import { isHelped } from './help';
import { isExercise, type SavedGame, type Win } from './saved-game';

/** A board is `shown` when it is solved, but with a queen that Show a solution placed. */
export type BoardStatus = 'unsolved' | 'solved' | 'shown';

export function statusOf(game: Pick<Game, 'puzzle' | 'marks'>): BoardStatus {
  if (game.marks.size + game.puzzle.queens.length < game.puzzle.size) return 'unsolved';
  if (!isSolved(positionOf(attemptOf(game)))) return 'unsolved';
  return [...game.marks.values()].includes('shown') ? 'shown' : 'solved';
}

/** Only unaided free play adds to the player's collection of solutions. */
export function collects(game: SavedGame): boolean {
  return game.source.kind === 'free' && !isHelped(game);
}

const GRACE_MS = 3_600_000;

/** The day that a win counts for. A daily that was begun on its day has until an hour past midnight. */
export function dayOfWin({ source, begun }: SavedGame, at: number): Day {
  const earlier = localDay(new Date(at - GRACE_MS));
  const inGrace =
    source.kind === 'daily' && source.day === earlier && begun !== undefined && begun <= earlier;
  return inGrace ? earlier : localDay(new Date(at));
}

/** After a move of the player's own: notes the first win and, in unaided free play, the solution. */
export function noteWin(game: Game, when: Pick<Win, 'at' | 'day'>): Game {
  if (statusOf(game) !== 'solved') return game;
  const { elapsedMs, found } = game;
  const solution = solutionOf(positionOf(attemptOf(game)).queens);
  const collected = collects(game) && found.every((other) => compareSolutions(other, solution) !== 0);
  return {
    ...game,
    win: game.win ?? { ...when, elapsedMs, helped: isHelped(game) },
    found: collected ? [...found, solution] : found,
  };
}

/** Whether the clock has anything to time. In free play it waits for the first move, and an exercise has none. */
export function isTimed({ win, source, moves }: SavedGame, status: BoardStatus): boolean {
  if (win || status !== 'unsolved' || isExercise(source)) return false;
  return source.kind !== 'free' || moves.length > 0;
}
