import { apply, newGame } from '@shared/play/game';
import { noteWin } from '@shared/play/win';
import { moveOf } from '@shared/play/move';
import { queensAt } from './boards';

export const freeGame = (size, id = 'game') =>
  newGame({ id, source: { kind: 'free' }, puzzle: { size, queens: [], blocked: [] }, rating: null });

export const puzzleGame = (puzzle, id = 'puzzle', source = { kind: 'generated' }) =>
  newGame({ id, source, puzzle, rating: 'easy' });

/** One move for each row's queen; −1 skips a row. */
export const withQueens = (game, ...columns) =>
  queensAt(...columns).reduce((so, queen) => apply(so, moveOf({ queen: [queen] }, so.puzzle.size)), game);

export const won = (game, columns, { at = 1, day = '2027-01-01', helped, ...facts } = {}) =>
  noteWin(
    { ...withQueens(game, ...columns), help: helped ? [{ kind: 'check' }] : game.help, ...facts },
    { at, day },
  );

/** A game as it is stored. */
export function saved(game) {
  const copy = { ...game };
  delete copy.marks;
  return copy;
}
