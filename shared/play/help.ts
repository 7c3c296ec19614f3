import { queensOf, type Solution } from '../board/position';
import { hasSquare } from '../board/square';
import { apply, attemptOf, type Game } from './game';
import { moveOf } from './move';
import type { Help, SavedGame } from './saved-game';

export function isHelped({ help }: Pick<SavedGame, 'help'>): boolean {
  return help.length > 0;
}

export function hasHelp({ help }: Pick<SavedGame, 'help'>, { kind, about }: Help): boolean {
  return help.some((taken) => taken.kind === kind && taken.about === about);
}

/** The same help again counts once. */
export function withHelp<Some extends SavedGame>(game: Some, ...help: readonly Help[]): Some {
  const added = help.filter((each) => !hasHelp(game, each));
  return added.length > 0 ? { ...game, help: [...game.help, ...added] } : game;
}

/** Completes the board. All of its queens then count as shown, so putting one back is no win. */
export function showSolution(game: Game, solution: Solution): Game {
  const shown = queensOf(solution);
  const empty = attemptOf(game).queens.filter((own) => !hasSquare(shown, own));
  return apply(game, moveOf({ empty, shown }, game.puzzle.size));
}
