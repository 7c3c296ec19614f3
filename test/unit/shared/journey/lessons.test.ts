import { namesOn } from '@shared/board/names';
import { guidanceFor, pictureOfGuidance, lessonPlanOf } from '@shared/journey/guidance';
import { guidanceText } from '@shared/journey/guidance-words';
import { puzzleOf, STEPS } from '@shared/journey/steps';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lettered, squareNamed } from '../../../support/boards';
import { attacks, oracleSolutions } from '../../../support/oracle';
import {
  closed,
  freeHouses,
  fresh,
  isOpen,
  liesIn,
  openIn,
  plus,
  same,
  squaresOf,
  without,
} from '../../../support/player';

const LESSONS = STEPS.filter(({ lesson }) => lesson).map((step) => {
  const puzzle = puzzleOf(step);
  const solutions = oracleSolutions(puzzle);
  const answer = without(
    solutions[0].map((col, row) => ({ row, col })),
    puzzle.queens,
  );
  const squares = solutions[0].flatMap((_, row) => solutions[0].map((_, col) => ({ row, col })));
  const empty = without(squares, [...answer, ...puzzle.queens, ...puzzle.blocked]);
  return {
    ...step,
    title: step.lesson.title,
    puzzle,
    solutions,
    answer,
    empty,
    plan: lessonPlanOf(step.lesson, puzzle),
  };
});

const no = (number) => LESSONS.find((each) => each.number === number);
const boardOf = ({ puzzle, queens, crosses }) => closed(plus(puzzle, ...queens), crosses);
const textOf = (plan, attempt) =>
  guidanceText(guidanceFor(plan, attempt), namesOn(attempt.puzzle, 'chess', 'letter'));

/** Every way to give each house a queen, be she placed already. */
const waysToFill = ([house, ...rest], board) => {
  if (!house) return [board];
  if (board.queens.some((queen) => liesIn(house, queen, board))) return waysToFill(rest, board);
  return openIn(house, board).flatMap((square) => waysToFill(rest, plus(board, square)));
};

/** Tests what the sentence for a pattern claims against the plain rules. */
function expectTrue({ technique, houses, covers, crosses }, board) {
  const open = houses.flatMap((house) => openIn(house, board));
  expect(open).not.toEqual([]);
  for (const cross of crosses) {
    expect(isOpen(cross, board)).toBe(true);
    expect(waysToFill(houses, plus(board, cross))).toEqual([]);
    if (technique === 'crossfire') expect(open.every((square) => attacks(cross, square, board))).toBe(true);
  }
  if (covers.length === 0) return;
  expect(covers).toHaveLength(houses.length);
  for (const square of [...open, ...crosses])
    expect(covers.some((cover) => liesIn(cover, square, board))).toBe(true);
}

function expectTrueStep(step, board) {
  if (step.action === 'place') expect(openIn(step.house, board)).toEqual(step.squares);
  else expectTrue(step.pattern, board);
}

/** The boards of a player who does as the lesson says, a square at a time. */
function follow({ plan, puzzle }, attempt = fresh(puzzle)) {
  const { step } = guidanceFor(plan, attempt);
  if (!step) return [];
  const pieces = step.action === 'place' ? 'queens' : 'crosses';
  const next = { ...attempt, [pieces]: [...attempt[pieces], step.squares[0]] };
  return [{ attempt, step }, ...follow({ plan, puzzle }, next)];
}

describe.each(LESSONS)('"$title"', (each) => {
  const { lesson, chapter, puzzle, solutions, answer, empty, plan } = each;

  test("has one solution, and steps that use its chapter's technique", () => {
    expect(solutions).toHaveLength(1);
    const steps = follow(each).map(({ step }) => step);
    expect(steps.map(({ squares }) => squares[0])).toEqual(
      lesson.steps.flatMap((named) => named.split(' ').map((name) => squareNamed(name, puzzle.size))),
    );
    for (const { squares, pattern } of plan.steps) expect(pattern?.crosses ?? squares).toEqual(squares);
    if (lesson === chapter.lessons.at(-1))
      expect(steps.map((step) => step.pattern?.technique ?? step.kind)).toContain(chapter.technique);
  });

  test('says only what is true, whatever right moves are made ahead of it', () => {
    for (const { attempt, step } of follow(each)) expectTrueStep(step, boardOf(attempt));
    const ahead = [fc.subarray(answer, { maxLength: 2 }), fc.subarray(empty, { maxLength: 8 })];
    fc.assert(
      fc.property(...ahead, (queens, crosses) => {
        expect(guidanceFor(plan, { puzzle, queens, crosses })).toMatchObject({
          wrongQueen: undefined,
          wrongCross: undefined,
        });
        for (const { attempt, step } of follow(each, { puzzle, queens, crosses }))
          expectTrueStep(step, boardOf(attempt));
      }),
      { numRuns: 20 },
    );
  });

  test('gives a true reason against every wrong queen, and marks every wrong cross', () => {
    for (const { attempt } of follow(each)) {
      const board = boardOf(attempt);
      for (const queen of without(empty, attempt.crosses)) {
        const wrong = { ...attempt, queens: [...attempt.queens, queen] };
        const guidance = guidanceFor(plan, wrong);
        const { kind, rival, pattern, chain } = guidance.wrongQueen;
        expect(pictureOfGuidance(guidance, wrong).flagged).toEqual([queen]);
        expect(kind).toBe(isOpen(queen, board) ? 'dead-end' : 'conflict');
        if (rival)
          expect(board.queens.some((her) => same(her, rival) && attacks(her, queen, board))).toBe(true);
        if (pattern) expectTrue(pattern, board);
        if (!chain) continue;
        const houses = [...chain.forced, chain.emptied].map(({ house }) => house);
        expect(chain.forced).not.toEqual([]);
        expect(waysToFill(houses, plus(board, queen))).toEqual([]);
      }
      for (const cross of without(answer, attempt.queens)) {
        const wrong = { ...attempt, crosses: [cross, ...attempt.crosses] };
        expect(pictureOfGuidance(guidanceFor(plan, wrong), wrong).flagged).toEqual([cross]);
      }
    }
  });
});

test('the lesson on crosses asks for open squares, and its next step rests on them', () => {
  const { puzzle, plan } = no(2);
  const [{ squares }, { house }] = plan.steps;
  expect(squares.map((square) => isOpen(square, puzzle))).toEqual([true, true]);
  expect([openIn(house, puzzle).length, openIn(house, closed(puzzle, squares)).length]).toEqual([3, 1]);
});

describe('an opening line is true of its board', () => {
  const shapes = (number) =>
    no(number).plan.steps.flatMap(({ pattern }) =>
      pattern
        ? [[pattern.houses, pattern.covers].map((zones) => zones.map(({ kind }) => kind).sort()).join(' in ')]
        : [],
    );
  const sizes = (number, at = 0) => no(number).plan.steps[at].pattern.open.map(({ length }) => length);

  test('an attack passes over a block', () => {
    const { puzzle, plan } = no(1);
    const [by, over, square] = ['c5', 'd4', 'e3'].map((name) => squareNamed(name, 5));
    expect(puzzle.blocked).toContainEqual(over);
    const { attacks: lines } = pictureOfGuidance(guidanceFor(plan, fresh(puzzle)), fresh(puzzle));
    expect(lines).toContainEqual({ by, square });
  });

  test('only a column is down to one square', () => {
    const last = freeHouses(no(3).puzzle).filter(({ open }) => open.length === 1);
    expect(new Set(last.map(({ kind }) => kind))).toEqual(new Set(['column']));
  });

  test('a row is all one colour', () => {
    const { puzzle, plan } = no(25);
    const { houses, covers } = plan.steps[0].pattern;
    expect(squaresOf(houses[0], puzzle).every((square) => liesIn(covers[0], square, puzzle))).toBe(true);
  });

  test('the rules are those of its kind', () => {
    expect([9, 25].map((number) => no(number).puzzle.regions.kind)).toEqual(['no-touching', 'regions']);
  });

  test('there are as many squares left as it says', () => {
    expect([sizes(17), sizes(41), sizes(89, 1)]).toEqual([[2], [3], [2, 2]]);
  });

  test.each([
    [10, 'region in column'],
    [17, 'row in '],
    [25, 'row in region'],
    [33, 'region in '],
    [49, 'region in '],
    [57, 'region,region in row,row'],
    [65, 'column,column in region,region'],
    [73, 'column,column in antiDiagonal,row'],
    [81, 'region,region,region in column,column,column'],
    [89, 'row,row in '],
  ])('no. %i has %s', (number, shape) => {
    expect(shapes(number)).toContain(shape);
  });
});

test.each([
  [1, '', '', 'Only one square is left for the queen in row 3.'],
  [1, 'e3', '', 'Not quite: the queens on e3 and c5 share a diagonal.'],
  [1, '', 'd3', 'A queen belongs on d3, where that cross is.'],
  [1, 'a4 d3', '', 'Now finish the board on your own.'],
  [17, '', 'b5', 'A queen on a dotted cross would attack all that is left of row 4.'],
  [17, 'a5', '', 'Not quite: a queen on a5 leaves no square for the queen in row 4.'],
  [
    57,
    '',
    '',
    'All that is left of regions E and F lies in rows 1 and 2, so their two queens leave no room there for another.',
  ],
  [89, '', 'f3 c2 b1 f1', 'Wherever the queens of rows 2 and 5 go, they attack each dotted cross.'],
])('no. %i, with queens on "%s" and crosses on "%s", says: %s', (number, queens, crosses, text) => {
  const { puzzle, plan } = no(number);
  const squares = (names) => (names.match(/\S+/g) ?? []).map((name) => squareNamed(name, puzzle.size));
  expect(textOf(plan, { puzzle, queens: squares(queens), crosses: squares(crosses) })).toBe(text);
});

test('a lesson names its regions as they are on show, whatever their letters', () => {
  const shown = lettered('no-touching', 'EEEDD', 'EEECD', 'ECCCD', 'BBCCA', 'BBCCA');
  expect(textOf(lessonPlanOf(no(10).lesson, shown), fresh(shown))).toMatch(/region A lies in column e/);
});
