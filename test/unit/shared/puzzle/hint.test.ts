import { emptyPosition, queensOf } from '@shared/board/position';
import { explain } from '@shared/puzzle/explain';
import { generate } from '@shared/puzzle/generate';
import { findHint } from '@shared/puzzle/hint';
import { LEVELS } from '@shared/puzzle/level';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySize, anySquares, drawn, queensAt } from '../../../support/boards';
import { attacks, oracleCompletable, oracleSolutions, solves } from '../../../support/oracle';
import {
  CHAIN_LIMIT,
  followHints,
  fresh,
  isRefuted,
  lacksQueen,
  nextQueen,
  openIn,
  plus,
  same,
  squaresOf,
  strewn,
  without,
} from '../../../support/player';

const anyPuzzle = (most) =>
  fc
    .record({ size: fc.integer({ min: 6, max: most }), level: fc.constantFrom(...LEVELS), seed: fc.string() })
    .map((request) => generate(request).value);

const closed = (position, squares) => ({ ...position, blocked: [...position.blocked, ...squares] });

function expectChain(start, { supposed, forced, emptied }) {
  const placed = supposed ? [supposed] : [];
  expect(isRefuted(plus(start, ...placed), forced.length - 1)).toBe(false);
  for (const { lane, attacks: drawnAttacks, square } of [...forced, emptied]) {
    const left = square ? [square] : [];
    expect(lacksQueen(lane, plus(start, ...placed))).toBe(true);
    expect(openIn(lane, plus(start, ...placed))).toEqual(left);
    expect(drawnAttacks.map((attack) => attack.square)).toEqual(without(openIn(lane, start), left));
    for (const attack of drawnAttacks) {
      expect(placed).toContainEqual(attack.by);
      expect(attacks(attack.by, attack.square)).toBe(true);
    }
    placed.push(...left);
  }
}

/** Holds all that the hint claims against the oracle's list of the puzzle's solutions. */
function expectTrue(hint, { puzzle, queens, crosses }, solutions) {
  const fitting = (position) => solutions.filter((solution) => solves(solution, position));
  const board = plus(puzzle, ...queens);
  const crossed = closed(board, without(crosses, queens));
  const [square] = hint.squares ?? [];
  if (square) expect(squaresOf(hint.lane, puzzle.size)).toContainEqual(square);
  const through = square && fitting(plus(crossed, square)).length;

  const claims = {
    solved: () => expect([board.queens.length, fitting(board).length]).toEqual([puzzle.size, 1]),
    'no-solution': () => expect(solutions).toEqual([]),
    forced() {
      expect(openIn(hint.lane, crossed)).toEqual([square]);
      expect(through).toBeGreaterThan(0);
    },
    elimination() {
      expect(hint.open).toEqual(openIn(hint.lane, crossed));
      expect(hint.open).toContainEqual(square);
      expect(hint.chain.supposed).toEqual(square);
      expect(through).toBe(0);
      expectChain(crossed, hint.chain);
      expect(nextQueen(crossed, hint.chain.forced.length - 1)).toBeUndefined();
    },
    suggestion() {
      expect(hint.solutions).toBe(through);
      expect(through).toBeGreaterThan(0);
      expect(through).toBeLessThan(fitting(crossed).length);
    },
    search() {
      expect([hint.only, through, fitting(crossed).length]).toEqual([true, 1, 1]);
      expect(nextQueen(crossed, CHAIN_LIMIT.expert)).toBeUndefined();
    },
    'wrong-queens'() {
      const kept = plus(puzzle, ...without(queens, hint.squares));
      const wrongFor = (solution) => without(queens, queensOf(solution)).length;
      expect(hint.squares).toHaveLength(Math.min(...solutions.map(wrongFor)));
      expect(fitting(kept)).not.toEqual([]);
      expect(fitting(plus(kept, square))).toEqual([]);
      if (hint.rival) {
        expect(kept.queens).toContainEqual(hint.rival);
        expect(attacks(square, hint.rival)).toBe(true);
      } else if (hint.chain) {
        expect(hint.chain.supposed).toEqual(square);
        expectChain(kept, hint.chain);
      } else {
        expect(isRefuted(plus(kept, square), CHAIN_LIMIT.expert)).toBe(false);
      }
    },
    'wrong-crosses'() {
      expect(without(hint.squares, crosses)).toEqual([]);
      expect(fitting(crossed)).toEqual([]);
      expect(fitting(closed(plus(board, ...hint.squares), without(crosses, hint.squares)))).not.toEqual([]);
      if (hint.chain) expectChain(crossed, hint.chain);
      else expect(isRefuted(crossed, CHAIN_LIMIT.expert)).toBe(false);
    },
  };
  claims[hint.kind]();
  expect(JSON.stringify(explain(hint, puzzle.size))).not.toMatch(/undefined|NaN| {2}| [.,]/);
}

test('every claim of every hint is true, from boards with mistakes too', () => {
  const anyBoard = fc
    .integer({ min: 1, max: 8 })
    .chain((size) => anySquares(size, size * 2).map((blocked) => ({ size, queens: [], blocked })));
  const puzzles = fc.oneof(
    anyPuzzle(9).map(({ position }) => position),
    anyBoard,
  );
  const seen = new Set();
  fc.assert(
    fc.property(
      puzzles.chain((puzzle) => strewn(puzzle, 4, 16)),
      (start) => {
        const solutions = oracleSolutions(start.puzzle);
        for (const { hint, attempt } of followHints(start)) {
          expectTrue(hint, attempt, solutions);
          seen.add(hint.kind);
        }
      },
    ),
    { numRuns: 150 },
  );
  expect(seen.size).toBe(8);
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
      const columns = attempt.queens.toSorted((a, b) => a.row - b.row).map(({ col }) => col);
      expect(solves(columns, { ...start.puzzle, queens: attempt.queens })).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test('correct queens and crosses never stall the hints, or make them harder', () => {
  const attempts = anyPuzzle(16).chain(({ position, level, solution }) =>
    fc
      .tuple(
        fc.subarray(without(queensOf(solution), position.queens), { maxLength: 2 }),
        strewn(position, 0, 20),
      )
      .map(([queens, { crosses }]) => ({
        level,
        start: { puzzle: position, queens, crosses: without(crosses, queensOf(solution)) },
      })),
  );
  fc.assert(
    fc.property(attempts, ({ level, start }) => {
      for (const { hint } of followHints(start)) {
        expect(['forced', 'elimination', 'solved']).toContain(hint.kind);
        expect(hint.chain?.forced.length ?? -1).toBeLessThanOrEqual(CHAIN_LIMIT[level]);
      }
    }),
    { numRuns: 200 },
  );
});

test('a corner queen on 6 × 6 is named as the mistake', () => {
  const queens = queensAt(0);
  expect(oracleCompletable({ size: 6, queens })).toBe(false);
  const hint = findHint({ puzzle: emptyPosition(6), queens, crosses: [] });
  expect(hint).toMatchObject({ kind: 'wrong-queens', action: 'lift', squares: queens });
});

test('a given queen is never lifted', () => {
  const puzzle = drawn('.Q..', '....', '....', '....');
  const hint = findHint({ puzzle, queens: [{ row: 3, col: 1 }], crosses: [] });
  expect(hint.squares).toEqual([{ row: 3, col: 1 }]);
  expect(same(hint.rival, puzzle.queens[0])).toBe(true);
});

test('a board with no solution says so, even in conflict', () => {
  expect(findHint(fresh(emptyPosition(2)))).toEqual({ kind: 'no-solution' });
  expect(findHint({ ...fresh(emptyPosition(3)), queens: queensAt(0, 0) })).toEqual({ kind: 'no-solution' });
  expect(findHint(fresh(drawn('Q..Q', '....', '....', '....')))).toEqual({ kind: 'no-solution' });
});

test('hints lead to a win from a board too hard to decide, without calling it a mistake', () => {
  const queens = [0, 2, 4, 1, 3, 8, 10, 12, 14, 5].map((col, row) => ({ row, col }));
  const steps = followHints({ ...fresh({ size: 32, queens: [], blocked: [] }), queens });
  expect(steps[0].hint).toMatchObject({ kind: 'retreat', action: 'lift' });
  expect(
    solves(
      steps
        .at(-1)
        .attempt.queens.toSorted((a, b) => a.row - b.row)
        .map(({ col }) => col),
      { size: 32 },
    ),
  ).toBe(true);
});
