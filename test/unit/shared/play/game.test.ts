import {
  apply,
  attemptOf,
  redo,
  restart,
  returnToBookmark,
  seek,
  setBookmark,
  undo,
} from '@shared/play/game';
import { applyUpdate, updateBetween } from '@shared/play/game-update';
import { withHelp } from '@shared/play/help';
import { noteWin } from '@shared/play/win';
import { lastCompletable } from '@shared/play/rewind';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawn, queensAt } from '../../../support/boards';
import { freeGame, puzzleGame, saved, withQueens, won } from '../../../support/games';

const anyAction = fc.oneof(
  fc.record({ holding: fc.constantFrom('queen', 'cross', 'empty'), index: fc.nat(15) }),
  fc.constantFrom('undo', 'redo', 'restart'),
);
const VERBS = { undo, redo, restart };
const act = (game, action) =>
  action.holding ? apply(game, { [action.holding]: [action.index] }) : VERBS[action](game);

test('a game follows a plain stack of whole boards through any moves, undos, redos and restarts', () => {
  fc.assert(
    fc.property(fc.array(anyAction, { maxLength: 60, size: 'max' }), (actions) => {
      let game = freeGame(4);
      let boards = [Array(16).fill('empty')];
      let at = 0;
      for (const action of actions) {
        game = act(game, action);
        if (action === 'undo') at = Math.max(0, at - 1);
        else if (action === 'redo') at = Math.min(boards.length - 1, at + 1);
        else {
          const next = action === 'restart' ? boards[0] : boards[at].with(action.index, action.holding);
          if (String(next) !== String(boards[at])) boards = [...boards.slice(0, ++at), next];
        }
        expect(boards[0].map((_, index) => game.marks.get(index) ?? 'empty')).toEqual(boards[at]);
        expect([...seek(saved(game)).marks]).toEqual([...game.marks]);
      }
    }),
  );
});

test('updates rebuild the game on the other side, and carry only its new moves', () => {
  fc.assert(
    fc.property(fc.array(anyAction, { maxLength: 60, size: 'max' }), (actions) => {
      let game = freeGame(4);
      let copy = applyUpdate(undefined, updateBetween(undefined, game)).value;
      for (const action of actions) {
        const update = updateBetween(game, (game = act(game, action)));
        copy = applyUpdate(copy, structuredClone(update)).value;
        expect(update.newMoves.length).toBeLessThanOrEqual(1);
        expect(copy).toEqual(saved(game));
      }
    }),
  );
});

test('an update that builds on moves the other side lacks is refused', () => {
  const before = withQueens(freeGame(4), 1);
  expect(applyUpdate(undefined, updateBetween(before, withQueens(before, -1, 3))).ok).toBe(false);
});

test('given queens and blocked squares cannot be changed', () => {
  const game = puzzleGame(drawn('Q#', '..'));
  expect(apply(game, { cross: [0], queen: [1] })).toBe(game);
  expect(attemptOf(apply(game, { cross: [0, 1, 2] })).crosses).toEqual([{ row: 1, col: 0 }]);
});

test('a bookmark outlives the moves that led to it, and returning can be undone', () => {
  const marked = setBookmark(withQueens(freeGame(4), 1, 3));
  const elsewhere = withQueens(undo(undo(marked)), 2);
  const back = returnToBookmark(elsewhere);
  expect(attemptOf(back).queens).toEqual(queensAt(1, 3));
  expect(attemptOf(undo(back)).queens).toEqual(queensAt(2));
});

test('neither undo nor restart takes back help or a win', () => {
  const game = restart(
    undo(won(withHelp(freeGame(4), { kind: 'check' }), [1, 3, 0, 2], { elapsedMs: 5000 })),
  );
  expect(game).toMatchObject({
    help: [{ kind: 'check' }],
    win: { elapsedMs: 5000, helped: true },
    found: [],
  });
});

test('each solution found unaided is collected once, and the first win stands', () => {
  const first = won(freeGame(4), [1, 3, 0, 2], { at: 1 });
  const second = won(restart(noteWin(first, { at: 2, day: '2027-01-01' })), [2, 0, 3, 1], { at: 3 });
  expect(second.win.at).toBe(1);
  expect(second.found).toEqual([
    [1, 3, 0, 2],
    [2, 0, 3, 1],
  ]);
});

test('rewinding skips conflicts, dead ends and crosses that rule out every solution', () => {
  const { puzzle, moves } = apply(withQueens(freeGame(4), 1, 3), { cross: [8] });
  expect(lastCompletable(puzzle, moves)).toBe(2);
  expect(lastCompletable(puzzle, withQueens(freeGame(4), 1, 3, 3, 3).moves)).toBe(2);
  expect(lastCompletable(puzzle, withQueens(freeGame(4), 0, 2).moves)).toBe(0);
});
