import { emptyPosition } from '@shared/board/position';
import { assess, makeUnique } from '@shared/puzzle/assess';
import { findHint } from '@shared/puzzle/hint';
import { LEVELS } from '@shared/puzzle/level';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySquares, drawn } from '../../../support/boards';
import { oracleSolutions } from '../../../support/oracle';
import { CHAIN_LIMIT, finishes, fresh, without } from '../../../support/player';

const anyPosition = fc
  .integer({ min: 1, max: 8 })
  .chain((size) =>
    fc
      .tuple(anySquares(size, 2), anySquares(size, size * 3))
      .map(([queens, blocked]) => ({ size, queens, blocked: without(blocked, queens) })),
  );

test('a position has no, one or many solutions, and one earns the lowest level that reaches it', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const solutions = oracleSolutions(position, 2);
      const assessment = assess(position);
      expect(assessment.status).toBe(['none', 'one', 'many'][solutions.length]);
      if (solutions.length !== 1) return;
      const grade = LEVELS.find((level) => finishes(position, CHAIN_LIMIT[level])) ?? 'beyond-expert';
      expect(assessment).toEqual({ status: 'one', grade, solution: solutions[0] });
    }),
    { numRuns: 200 },
  );
});

test('a puzzle that defeats the deducer is Beyond Expert, and its hint comes from search', () => {
  // Each block rules out one of the four solutions, and every row and column keeps five open squares.
  const puzzle = drawn('.#....', '.....#', '......', '......', '......', '..#...');
  expect(oracleSolutions(puzzle)).toHaveLength(1);
  expect(assess(puzzle).grade).toBe('beyond-expert');
  expect(findHint(fresh(puzzle))).toMatchObject({ kind: 'search', only: true });
});

test('making a position unique only adds blocks, and none if it has one solution already', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const before = oracleSolutions(position, 2).length;
      const { value, error } = makeUnique(position);
      if (before === 0) return void expect(error).toMatch(/has no solution/);
      if (before === 1) return void expect(value).toEqual(position);
      expect(value.queens).toEqual(position.queens);
      expect(without(position.blocked, value.blocked)).toEqual([]);
      expect(oracleSolutions(value, 2)).toHaveLength(1);
    }),
  );
});

test('the largest board can be made unique, within reach of the hints', () => {
  const assessment = assess(makeUnique(emptyPosition(32)).value);
  expect(assessment.status).toBe('one');
  expect(LEVELS).toContain(assessment.grade);
});
