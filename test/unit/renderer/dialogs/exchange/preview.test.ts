import { takeIn } from '@shared/exchange/take-in';
import { expect, test } from 'vitest';
import { Preview } from '../../../../../renderer/dialogs/exchange/preview.svelte';
import { drawn, lettered } from '../../../../support/boards';

const previewOf = (text) => new Preview(takeIn(text).boards);

test('an ambiguous board has no position until a reading is chosen, and the next board starts afresh', () => {
  const preview = previewOf('[1,2,1]\n[1,2,2]');
  expect(preview.attempt).toBeUndefined();
  preview.choose({ reading: 1 });
  expect(preview.attempt.queens).toEqual(drawn('Q..', '.Q.', 'Q..').queens);
  preview.goTo(1);
  expect(preview.attempt).toBeUndefined();
});

test('a table that is called regions is one board, until it is called lists', () => {
  const preview = previewOf(`${'1 2 3 4\n'.repeat(4)}\nLast: 2 4 1 3`);
  preview.choose({ reading: 0 });
  preview.goTo(1);
  expect([preview.total, preview.board.title]).toEqual([2, 'Last']);
  preview.goTo(0);
  expect(preview.attempt.puzzle).toEqual(lettered('no-touching', 'ABCD', 'ABCD', 'ABCD', 'ABCD'));
  preview.choose({ kind: 'regions' });
  preview.choose({ reading: 1 });
  expect([preview.total, preview.attempt.queens.length]).toEqual([5, 4]);
});

test('any board of a long text can be shown, and none past its ends', () => {
  const preview = previewOf('2413\n'.repeat(250));
  for (const index of [249, 250, -1]) preview.goTo(index);
  expect(preview.board.line).toBe(250);
});

test('a letter grid is No touching until Regions is chosen', () => {
  const preview = previewOf('AAB\nACB\nCCB');
  expect(preview.attempt.puzzle).toEqual(lettered('no-touching', 'AAB', 'ACB', 'CCB'));
  preview.choose({ kind: 'regions' });
  preview.turn('flip');
  expect(preview.attempt.puzzle).toEqual(lettered('regions', 'CCB', 'ACB', 'AAB'));
});

test('given queens stay apart from the others when the board is turned, unless the player says otherwise', () => {
  const preview = previewOf('{"size":4,"queens":[[0,1],[1,3]],"given":[[0,1]]}');
  preview.turn('transpose');
  expect(preview.attempt).toMatchObject({
    puzzle: { queens: [{ row: 1, col: 0 }] },
    queens: [{ row: 3, col: 1 }],
  });
  preview.choose({ owner: 'given' });
  expect([preview.attempt.puzzle.queens.length, preview.attempt.queens.length]).toEqual([2, 0]);
  preview.choose({ owner: 'own' });
  expect([preview.attempt.puzzle.queens.length, preview.attempt.queens.length]).toEqual([0, 2]);
});
