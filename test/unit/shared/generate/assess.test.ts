import { emptyPosition } from '@shared/board/position';
import { SYMMETRIES, turnPosition } from '@shared/board/symmetry';
import { assess, makeUnique, rivalSolutions } from '@shared/generate/assess';
import { LEVELS } from '@shared/deduce/level';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawn, lettered } from '../../../support/boards';
import { oracleSolutions, solves } from '../../../support/oracle';
import { lowestLevel, without } from '../../../support/player';
import { anyBoard, anyPuzzle } from '../../../support/puzzles';
import { randomRegionBoard } from '../../../support/region-boards';

test('a position has no, one or many solutions, and one earns the lowest level that reaches it', () => {
  fc.assert(
    fc.property(anyBoard(7, 2), (position) => {
      const solutions = oracleSolutions(position, 2);
      const { status, grade, solution } = assess(position);
      expect(status).toBe(['none', 'one', 'many'][solutions.length]);
      if (solutions.length !== 1) return;
      expect(solution).toEqual(solutions[0]);
      expect(grade).toMatch(lowestLevel(position) ?? 'expert');
    }),
    { numRuns: 200 },
  );
});

test('turning or mirroring a puzzle changes neither its level nor its techniques', () => {
  fc.assert(
    fc.property(anyPuzzle(10), ({ position, level }) => {
      const { techniques } = assess(position);
      for (const symmetry of SYMMETRIES) {
        expect(assess(turnPosition(position, symmetry))).toMatchObject({ grade: level, techniques });
      }
    }),
    { numRuns: 40 },
  );
});

test('the techniques that a puzzle needs are named, easiest first', () => {
  const puzzle = lettered('no-touching', 'AAABBB', 'AABBBC', 'AABBCC', 'AABDCC', 'EEDDFF', 'EEDDFF');
  expect(assess(puzzle).techniques).toEqual(['last-square', 'two-into-two']);
});

test('a puzzle that defeats every pattern is Beyond Expert', () => {
  // Each block rules out one of the four solutions, and every row and column keeps five open squares.
  const puzzle = drawn('.#....', '.....#', '......', '......', '......', '..#...');
  expect(oracleSolutions(puzzle)).toHaveLength(1);
  expect(assess(puzzle)).toMatchObject({ grade: 'beyond-expert', techniques: ['last-square', 'what-if'] });
});

test('a large region board that outlasts the usual search still gets a verdict', () => {
  const board = { ...randomRegionBoard(1_000_201), queens: [] };
  const { status, solution } = assess(board);
  expect(status).toBe('many');
  expect(solves(solution, board)).toBe(true);
});

test('making a position unique only adds blocks, and none if it has one solution already', () => {
  fc.assert(
    fc.property(anyBoard(8, 2), (position) => {
      const before = oracleSolutions(position, 2).length;
      const { value, error } = makeUnique(position);
      if (before === 0) return void expect(error).toEqual(['no-solution']);
      if (before === 1) return void expect(value).toEqual(position);
      expect({ ...value, blocked: [] }).toEqual({ ...position, blocked: [] });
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

test('solutions are counted up to a thousand, and two different ones are given', () => {
  const { count, exact, pair } = rivalSolutions(emptyPosition(8));
  expect([count, exact]).toEqual([92, true]);
  expect(oracleSolutions(emptyPosition(8))).toEqual(expect.arrayContaining(pair));
  expect(pair[0]).not.toEqual(pair[1]);
  expect(rivalSolutions(emptyPosition(11))).toMatchObject({ count: 1000, exact: false });
});
