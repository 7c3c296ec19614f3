import { emptyPosition, queensOf } from '@shared/board/position';
import { KINDS } from '@shared/board/rules';
import { generatePractice } from '@shared/generate/generate';
import { findHint } from '@shared/hint/hint';
import { TECHNIQUES } from '@shared/deduce/technique';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySize, anySquares, drawn, lettered, queensAt } from '../../../support/boards';
import { expectTrue } from '../../../support/claims';
import { oracleCompletable, oracleSolutions, peaceful, solves } from '../../../support/oracle';
import {
  closed,
  followHints,
  freeHouses,
  fresh,
  plus,
  RULED_OUT,
  strewn,
  techniqueIn,
  without,
} from '../../../support/player';
import { anyBoard, anyPuzzle } from '../../../support/puzzles';

const columnsOf = (queens) => queens.toSorted((a, b) => a.row - b.row).map(({ col }) => col);

/** Follows the hints to their end, and gives what they used. */
function expectAllTrue(start, solutions = oracleSolutions(start.puzzle)) {
  return followHints(start).map(({ hint, attempt }) => {
    expectTrue(hint, attempt, solutions);
    return hint.kind === 'pattern' ? hint.pattern.technique : hint.kind;
  });
}

test("every hint's words and picture hold for the board as drawn, on every kind and after any mistakes", () => {
  const puzzles = fc.oneof(
    anyPuzzle(9).map(({ position }) => position),
    anyBoard(7, 2),
  );
  const seen = new Set();
  fc.assert(
    fc.property(
      puzzles.chain((puzzle) => strewn(puzzle, 4, 12)),
      (start) => {
        for (const used of expectAllTrue(start)) seen.add(used);
      },
    ),
    {
      numRuns: 80,
      examples: [
        [{ ...fresh(emptyPosition(4)), crosses: [1, 2].map((col) => ({ row: 0, col })) }],
        [{ ...fresh(emptyPosition(5)), crosses: [{ row: 0, col: 0 }] }],
        [{ ...fresh(drawn('Q..Q', '....', '....', '....')), queens: queensAt(-1, 0) }],
      ],
    },
  );
  const kinds = [
    'last-square',
    'crossfire',
    'suggestion',
    'conflict',
    'dead-end',
    'wrong-crosses',
    'solved',
    'no-solution',
  ];
  expect([...seen]).toEqual(expect.arrayContaining(kinds));
});

test.each([
  ...['regions', 'no-touching'].map((kind) => [kind, 'confined']),
  ...KINDS.flatMap((kind) =>
    ['crossfire', 'two-into-two', 'three-into-three', 'linked-pairs'].map((each) => [kind, each]),
  ),
])('on a %s board, %s is true and crosses out no square of the solution', (kind, technique) => {
  for (const seed of ['one', 'two']) {
    const { position } = generatePractice({ kind, size: 7, technique, seed }).value;
    expect(expectAllTrue(fresh(position))).toContain(technique);
  }
});

test('a dead end in free play is explained on the board as drawn, by a pattern where there is one', () => {
  const puzzle = emptyPosition(8);
  const solutions = oracleSolutions(puzzle);
  const stuck = fc
    .tuple(anySquares(8, 40), anySquares(8, 6))
    .map(([squares, crosses]) => ({ puzzle, queens: peaceful(squares), crosses: without(crosses, squares) }));
  const seen = new Set();
  fc.assert(
    fc.property(stuck, (attempt) => {
      const hint = findHint(attempt);
      expectTrue(hint, attempt, solutions);
      if (hint.kind !== 'dead-end') return;
      seen.add(hint.pattern?.technique ?? (hint.chain ? 'what-if' : 'search'));
      const kept = closed(
        plus(puzzle, ...without(attempt.queens, hint.squares)),
        without(attempt.crosses, hint.squares),
      );
      if (!hint.pattern)
        expect(without(hint.culprits.queens, RULED_OUT.hard(kept))).toEqual(hint.culprits.queens);
    }),
    { numRuns: 200 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['crossfire', 'what-if', 'search']));
});

test.each([
  ['What if', drawn('..Q...#', '......#', '.#.....', '.#.....', '.......', '.......', '.......'), 'what-if'],
  [
    'What if, with regions,',
    lettered('regions', 'AAABBBC', 'AAABBCC', 'DDEEBCC', 'DDEEEEC', 'FFEEECF', 'FFFGGCC', 'FFFGCCC'),
    'what-if',
  ],
  [
    'What if, with no touching,',
    lettered('no-touching', 'BBAACCA', 'AAACCDA', 'AAAADDD', 'AAEADFD', 'AFFADFD', 'GFFCCCD', 'GDGFGGG'),
    'what-if',
  ],
  ['a search', drawn('.#....', '.....#', '......', '......', '......', '..#...'), 'search'],
])('where no pattern helps, %s does, and says so', (_, puzzle, kind) => {
  expect(expectAllTrue(fresh(puzzle))).toContain(kind);
});

test('a hint takes the easiest technique on offer, and makes every cross that its pattern gives', () => {
  fc.assert(
    fc.property(anyPuzzle(8), ({ position }) => {
      for (const { hint, attempt } of followHints(fresh(position)).filter((step) => step.hint.pattern)) {
        const board = closed(plus(position, ...attempt.queens), attempt.crosses);
        expect(freeHouses(board).filter(({ open }) => open.length === 1)).toEqual([]);
        const easier = {
          confined: 'none',
          crossfire: board.regions ? 'easy' : 'none',
          'two-into-two': 'medium',
        };
        expect(RULED_OUT[easier[techniqueIn(hint)] ?? 'hard'](board)).toEqual([]);
      }
    }),
    { numRuns: 25 },
  );
  const banded = lettered('no-touching', 'AAABBB', 'AABBBC', 'AABBCC', 'AABDCC', 'EEDDFF', 'EEDDFF');
  expect(findHint(fresh(banded)).squares).toEqual(
    [4, 5].flatMap((row) => [2, 3].map((col) => ({ row, col }))),
  );
});

test('following hints wins free play of any size, whatever was on the board', () => {
  const solvable = anySize.filter((size) => size !== 2 && size !== 3);
  const attempts = solvable.chain((size) =>
    fc.constantFrom(2, size, size * size).chain((most) => strewn(emptyPosition(size), most, size * size)),
  );
  fc.assert(
    fc.property(attempts, (start) => {
      const { hint, attempt } = followHints(start).at(-1);
      expect(hint.kind).toBe('solved');
      expect(solves(columnsOf(attempt.queens), { ...start.puzzle, queens: attempt.queens })).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test('correct queens and crosses never stall the hints, or make them harder', () => {
  const hardest = (start) =>
    Math.max(
      ...followHints(start)
        .slice(0, -1)
        .map(({ hint }) => {
          expect(TECHNIQUES).toContain(techniqueIn(hint));
          return TECHNIQUES.indexOf(techniqueIn(hint));
        }),
    );
  fc.assert(
    fc.property(anyPuzzle(12), fc.gen(), ({ position, solution }, draw) => {
      const limit = hardest(fresh(position));
      for (let tries = 0; tries < 5; tries++) {
        const queens = draw(fc.subarray, without(queensOf(solution), position.queens), { maxLength: 2 });
        const crosses = without(draw(strewn, position, 0, 20).crosses, queensOf(solution));
        expect(hardest({ puzzle: position, queens, crosses })).toBeLessThanOrEqual(limit);
      }
    }),
    { numRuns: 40 },
  );
});

test('a corner queen on 6 × 6 is named as the mistake', () => {
  const queens = queensAt(0);
  expect(oracleCompletable({ size: 6, queens })).toBe(false);
  const hint = findHint({ puzzle: emptyPosition(6), queens, crosses: [] });
  expect(hint).toMatchObject({ kind: 'dead-end', action: 'remove', squares: queens });
});

test('a given queen is never removed', () => {
  const puzzle = drawn('.Q..', '....', '....', '....');
  const hint = findHint({ puzzle, queens: [{ row: 3, col: 1 }], crosses: [] });
  expect(hint).toMatchObject({ squares: [{ row: 3, col: 1 }], rival: puzzle.queens[0] });
});

test('a board with no solution says so, once its conflicts are ended', () => {
  expect(findHint(fresh(emptyPosition(2)))).toEqual({ kind: 'no-solution' });
  expect(expectAllTrue({ ...fresh(emptyPosition(3)), queens: queensAt(0, 0) }).at(-1)).toBe('no-solution');
  expect(findHint(fresh(drawn('Q..Q', '....', '....', '....')))).toEqual({ kind: 'no-solution' });
});

test('a search that was stopped calls nothing a mistake', () => {
  const attempt = { ...fresh(emptyPosition(6)), queens: queensAt(0) };
  expect(findHint(attempt, { status: 'undecided' })).toEqual({ kind: 'undecided' });
});
