import { positionOf } from '../board/attempt';
import { isSolved } from '../board/conflict';
import { compareSolutions, solutionOf } from '../board/position';
import { attemptOf, type Game } from './game';
import { isExercise, type SavedGame, type Win } from './saved-game';

/** A board is `shown` when it is solved, but with a queen that Show a solution placed. */
export type BoardStatus = 'unsolved' | 'solved' | 'shown';

export function statusOf(game: Pick<Game, 'puzzle' | 'marks'>): BoardStatus {
  if (game.marks.size + game.puzzle.queens.length < game.puzzle.size) return 'unsolved';
  if (!isSolved(positionOf(attemptOf(game)))) return 'unsolved';
  return [...game.marks.values()].includes('shown') ? 'shown' : 'solved';
}

/** Only unaided free play adds to the player's collection of solutions. */
export function collects({ source, helped }: SavedGame): boolean {
  return source.kind === 'free' && !helped;
}

/** After a move of the player's own: notes the first win and, in unaided free play, the solution. */
export function noteWin(game: Game, when: Pick<Win, 'at' | 'day'>): Game {
  if (statusOf(game) !== 'solved') return game;
  const { elapsedMs, helped, found } = game;
  const solution = solutionOf(positionOf(attemptOf(game)).queens);
  const collected = collects(game) && found.every((other) => compareSolutions(other, solution) !== 0);
  return {
    ...game,
    win: game.win ?? { ...when, elapsedMs, helped },
    found: collected ? [...found, solution] : found,
  };
}

/** Whether the clock has anything to time. In free play it waits for the first move, and an exercise has none. */
export function isTimed({ win, source, moves }: SavedGame, status: BoardStatus): boolean {
  if (win || status !== 'unsolved' || isExercise(source)) return false;
  return source.kind !== 'free' || moves.length > 0;
}
