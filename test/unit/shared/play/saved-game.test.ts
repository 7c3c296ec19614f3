import { savedGameSchema } from '@shared/play/saved-game';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { freeGame, saved } from '../../../support/games';

const read = (changes) => v.safeParse(savedGameSchema, { ...saved(freeGame(4)), ...changes });

test('a title loses its control and direction characters', () => {
  const source = { kind: 'custom', title: 'Mine\u202etxt.exe\n\u001b' };
  expect(read({ source }).output.source.title).toBe('Mine txt.exe');
});

test('equal moves are read as one object, in their places', () => {
  const moves = [{ queen: [1] }, { empty: [1] }, { queen: [1] }];
  const { output } = read({ moves });
  expect(output.moves).toEqual(moves);
  expect(new Set(output.moves).size).toBe(2);
});

test.each([[{ queen: [16] }], [{ queen: ['1'] }], [null]])(
  'a history with the move %j is refused',
  (move) => {
    expect(read({ moves: [{ queen: [1] }, move] }).success).toBe(false);
  },
);
