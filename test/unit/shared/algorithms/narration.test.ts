import { emptyPosition } from '@shared/board/position';
import { stepText } from '@shared/algorithms/narration';
import { momentAt } from '@shared/algorithms/run';
import { indexRun } from '@shared/algorithms/indexed-run';
import { expect, it } from 'vitest';
import { drawn } from '../../../support/boards';

const told = (algorithm, position, ...steps) =>
  steps.map((step) => stepText(momentAt(indexRun({ algorithm, position }), step), position.size));

it('tells the steps of 4 × 4', () => {
  expect(told('sets', emptyPosition(4), 1, 7, 9)).toEqual([
    '(0,0) is safe. Place a queen there.',
    '(2,2) shares a column with (1,2) and a diagonal with (0,0).',
    'Row 2 has nothing left to try, so remove the queen from (1,2).',
  ]);
});

it('tells of a solution, and of going on after it', () => {
  expect(told('bitmask', emptyPosition(1), 1, 2, 3)).toEqual([
    '(0,0) is the lowest free bit. Place a queen there.',
    'Every row has a queen. This is solution 1.',
    'Remove the queen from (0,0) to look for more.',
  ]);
});

it('tells what the starting position rules out', () => {
  expect(told('scan', drawn('#...', '....', '....', '.Q..'), 1, 2)).toEqual([
    '(0,0) is blocked.',
    '(0,1) shares a column with given (3,1).',
  ]);
});
