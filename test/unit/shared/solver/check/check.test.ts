import { attemptFrom, positionOf } from '@shared/board/attempt';
import { allSquares } from '@shared/board/square';
import { check } from '@shared/solver/check/check';
import { textbookCount } from '@shared/solver/textbook';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySize, anySquares, queensAt } from '../../../../support/boards';
import {
  attackingPairs,
  oracleCompletable,
  oracleSolutions,
  peaceful,
  solves,
} from '../../../../support/oracle';
import { FIRST_SOLUTIONS } from '../../../../support/reference';
import { empty, nearlyFullPosition, regionPosition, seeded, smallPosition, without } from '../positions';

const freePlay = (size, queens, crosses = []) => ({ puzzle: empty(size), queens, crosses });
const on = (solution, squares) => squares.filter(({ row, col }) => solution[row] === col);

const attemptsAt = (puzzles, most) =>
  puzzles.chain((puzzle) =>
    fc.tuple(anySquares(puzzle.size, most), anySquares(puzzle.size, most * 3)).map(([own, crosses]) => {
      const fixed = [...puzzle.queens, ...puzzle.blocked];
      return { puzzle, queens: without(own, fixed), crosses: without(crosses, [...fixed, ...own]) };
    }),
  );

/** Does what each verdict says, and returns the last board. */
function follow(start) {
  let attempt = start;
  for (let step = 0; step < start.puzzle.size + 3; step++) {
    const verdict = check(attempt);
    const { status, lift = [], wrongCrosses = [], solution } = verdict;
    if (status === 'solved') break;
    const { queens, crosses } = attempt;
    const next = without(queensAt(...solution), positionOf(attempt).queens).slice(0, 1);
    if (lift.length > 0) attempt = { ...attempt, queens: without(queens, lift) };
    else if (wrongCrosses.length > 0) attempt = { ...attempt, crosses: without(crosses, wrongCrosses) };
    else attempt = { ...attempt, queens: [...queens, ...next] };
  }
  return positionOf(attempt);
}

function expectWin({ size, queens }) {
  expect(queens).toHaveLength(size);
  expect(attackingPairs(queens)).toEqual([]);
}

test('a corner queen on 6 × 6 is a dead end, and is named', () => {
  expect(check(freePlay(6, queensAt(0)))).toMatchObject({
    status: 'dead-end',
    lift: queensAt(0),
    fewest: true,
  });
});

test('of two queens in conflict, the later one is lifted', () => {
  const queens = [
    { row: 5, col: 3 },
    { row: 0, col: 3 },
  ];
  expect(check(freePlay(8, queens))).toMatchObject({ status: 'conflict', lift: [queens[1]], fewest: true });
});

test('a board with no solution says so, unless it shows a conflict', () => {
  expect(check(freePlay(3, queensAt(0)))).toEqual({ status: 'unsolvable' });
  expect(check(freePlay(3, queensAt(0, 1)))).toMatchObject({ status: 'conflict', lift: queensAt(-1, 1) });
});

test('a crossed-out row costs one cross', () => {
  const row = allSquares(8).slice(0, 8);
  expect(check(freePlay(8, [], row)).wrongCrosses).toHaveLength(1);
});

test('verdicts, repairs and wrong crosses agree with the oracle', () => {
  const puzzles = fc.oneof(
    smallPosition,
    regionPosition,
    fc.integer({ min: 4, max: 7 }).map(empty),
    nearlyFullPosition(10),
  );
  const attempts = fc.oneof(attemptsAt(puzzles, 1), attemptsAt(puzzles, 9));
  fc.assert(
    fc.property(attempts, (attempt) => {
      const { puzzle, queens, crosses } = attempt;
      const position = positionOf(attempt);
      const all = oracleSolutions(puzzle);
      const completions = all.filter((solution) => solves(solution, position));
      const verdict = check(attempt);

      if (attackingPairs(position.queens, position).length > 0) expect(verdict.status).toBe('conflict');
      else if (position.queens.length === puzzle.size) expect(verdict.status).toBe('solved');
      else if (all.length === 0) expect(verdict.status).toBe('unsolvable');
      else expect(verdict.status).toBe(completions.length > 0 ? 'completable' : 'dead-end');

      if (verdict.status === 'completable') {
        expect(completions).toContainEqual(verdict.solution);
        expect(verdict.wrongCrosses).toEqual(on(verdict.solution, crosses));
        expect(verdict.wrongCrosses.length > 0).toBe(
          completions.every((each) => on(each, crosses).length > 0),
        );
      } else if (verdict.lift && all.length > 0) {
        expect(all).toContainEqual(verdict.solution);
        expect(on(verdict.solution, queens)).toEqual(without(queens, verdict.lift));
        expect(verdict.wrongCrosses).toEqual(on(verdict.solution, crosses));
        const lifted = positionOf({ ...attempt, queens: without(queens, verdict.lift) });
        expect(verdict.wrongCrosses.length > 0).toBe(
          all.every((each) => !solves(each, lifted) || on(each, crosses).length > 0),
        );
        const mostKept = Math.max(...all.map((each) => on(each, queens).length));
        expect(verdict).toMatchObject({ fewest: true, lift: { length: queens.length - mostKept } });
      }
    }),
    { numRuns: 250 },
  );
});

test('on large boards, lifting less than the fewest leaves a dead end', () => {
  fc.assert(
    fc.property(nearlyFullPosition(10, fc.constantFrom(31, 32)), (position) => {
      const { status, lift, fewest, solution } = check(attemptFrom(position));
      expect(status === 'dead-end').toBe(!oracleCompletable(position));
      if (status !== 'dead-end') return;
      expect(solves(solution, { ...position, queens: without(position.queens, lift) })).toBe(true);
      if (!fewest) return;
      expect(oracleCompletable({ ...position, queens: without(position.queens, lift.slice(1)) })).toBe(false);
    }),
    { numRuns: 30 },
  );
});

test('following verdicts wins from any free-play board', () => {
  const puzzles = anySize.filter((size) => size > 3).map(empty);
  const attempts = fc.oneof(attemptsAt(puzzles, 30), attemptsAt(puzzles, 300));
  fc.assert(
    fc.property(attempts, (attempt) => expectWin(follow(attempt))),
    { numRuns: 60 },
  );
});

test('a board too hard to settle at once is undecided, until a long search settles it', () => {
  const attempt = freePlay(32, queensAt(...FIRST_SOLUTIONS[32].slice(0, 10), 7));
  const { hardPosition } = check(attempt);
  expect(hardPosition).toEqual(positionOf(attempt));
  // It would come before the first solution of its size.
  const verdict = check(attempt, [{ position: hardPosition, solution: undefined }]);
  expect(verdict).toMatchObject({ status: 'dead-end', lift: attempt.queens.slice(-1), fewest: true });
  expect(solves(verdict.solution, { size: 32, queens: without(attempt.queens, verdict.lift) })).toBe(true);
});

test('the first safe square in each of ten rows of 30 is a dead end, at once', () => {
  // The first solution of size 30 has its tenth queen one square further right.
  const attempt = freePlay(30, queensAt(...FIRST_SOLUTIONS[30].slice(0, 9), 5));
  expect(check(attempt)).toMatchObject({ status: 'dead-end', lift: attempt.queens.slice(-1), fewest: true });
});

test('on jammed boards, no smaller set of queens than the one named would do', () => {
  const subsets = (queens, count) =>
    count === 0
      ? [[]]
      : queens.flatMap((queen, at) =>
          subsets(queens.slice(at + 1), count - 1).map((rest) => [queen, ...rest]),
        );
  for (const size of [12, 16, 20, 24, 28, 32]) {
    const random = seeded(1000 + size);
    const shuffled = allSquares(size)
      .map((square) => [random(), square])
      .sort(([a], [b]) => a - b);
    const queens = peaceful(shuffled.map(([, square]) => square));
    const { status, lift, fewest, solution } = check(freePlay(size, queens));
    const finishes = (lifted) =>
      textbookCount('bitmask', { ...empty(size), queens: without(queens, lifted) }) > 0;
    expect([size, status, fewest]).toEqual([size, 'dead-end', true]);
    expect(solves(solution, { size, queens: without(queens, lift) })).toBe(true);
    expect(subsets(queens, lift.length - 1).filter(finishes)).toEqual([]);
  }
});

test('the remedy names the crosses that must go too', () => {
  // a8, e7 and c6, with h6 crossed out.
  const verdict = check(freePlay(8, queensAt(0, 4, 2), queensAt(-1, -1, 7)));
  expect(verdict).toMatchObject({ lift: queensAt(-1, -1, 2), wrongCrosses: queensAt(-1, -1, 7) });
});

test('a board covered in 1,024 queens keeps 32 of them', () => {
  const attempt = freePlay(32, allSquares(32));
  expect(check(attempt)).toMatchObject({ status: 'conflict', lift: { length: 992 }, fewest: true });
  expectWin(follow(attempt));
});
