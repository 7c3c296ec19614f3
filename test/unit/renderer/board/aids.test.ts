import { freshAttempt } from '@shared/board/attempt';
import { expect, test } from 'vitest';
import { aidsFor } from '../../../../renderer/board/aids';
import { drawn, lettered } from '../../../support/boards';

const at = (row, col) => ({ row, col });

test('a house is flagged when blocks, crosses and attacks leave it no square', () => {
  const attempt = freshAttempt(drawn('Q...', '..#.', '....', '....'));
  expect(aidsFor(attempt).stuck).toEqual([]);
  expect(aidsFor({ ...attempt, crosses: [at(1, 3)] }).stuck).toEqual([{ kind: 'row', index: 1 }]);
});

test('in No touching a pencil queen threatens her row, column, region and corners, and can strand a region', () => {
  const { attacked, threatened, stuck } = aidsFor(
    freshAttempt(lettered('no-touching', 'ABBB', 'ACDD', 'ADDD', 'AADD')),
    [at(0, 0)],
  );
  expect(attacked).toEqual([]);
  expect(threatened).toEqual([
    at(0, 1),
    at(0, 2),
    at(0, 3),
    at(1, 0),
    at(1, 1),
    at(2, 0),
    at(3, 0),
    at(3, 1),
  ]);
  expect(stuck).toEqual([1, 2].map((index) => ({ kind: 'region', index })));
});
