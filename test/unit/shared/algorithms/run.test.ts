import { emptyPosition } from '@shared/board/position';
import { binary, byColumn } from '@shared/algorithms/masks';
import { checkStart, endingText } from '@shared/algorithms/messages';
import { allFrames, framesBetween, momentAt, stepOfSolution } from '@shared/algorithms/run';
import { indexRun } from '@shared/algorithms/indexed-run';
import { rowsAround } from '@shared/algorithms/table';
import { nodesOf } from '@shared/algorithms/tree';
import { ALGORITHMS } from '@shared/solver/textbook/search';
import { describe, expect, it } from 'vitest';
import { drawn, queensAt } from '../../../support/boards';
import { attacks, oracleSolutions } from '../../../support/oracle';

const indexed = (algorithm, board, spacing?) =>
  indexRun({ algorithm, position: typeof board === 'number' ? emptyPosition(board) : board }, spacing);

const PUZZLE = drawn('.#....', '......', '......', 'Q.....', '....#.', '......');

describe('the 4 × 4 run, worked by hand', () => {
  it.each([
    ['scan', 'r − c'],
    ['sets', 'column, r − c'],
  ])('begins the same way with %s', (algorithm, twiceAttacked) => {
    expect(rowsAround(indexed(algorithm, 4), 10, 10).map(({ text, check }) => `${text}: ${check}`)).toEqual([
      'Place (0,0): safe',
      'Try (1,0): column',
      'Try (1,1): r − c',
      'Place (1,2): safe',
      'Try (2,0): column',
      'Try (2,1): r + c',
      `Try (2,2): ${twiceAttacked}`,
      'Try (2,3): r − c',
      'Backtrack (1,2): row 2 is used up',
      'Place (1,3): safe',
    ]);
  });

  it('has Scan stop at the first queen who attacks', () => {
    const compared = (step) => momentAt(indexed('scan', 4), step).state.compared;
    expect([compared(5), compared(6)]).toEqual([queensAt(0), queensAt(0, 2)]);
    expect(momentAt(indexed('scan', 4), 8).counters.checks).toBe(0 + 1 + 1 + 1 + 1 + 2 + 1 + 2);
  });

  it('fills and empties the three sets', () => {
    const sets = (step) => momentAt(indexed('sets', 4), step).state.sets;
    expect(sets(1)).toEqual({ column: [0], diagonal: [0], antiDiagonal: [0] });
    expect(sets(4)).toEqual({ column: [0, 2], diagonal: [0, -1], antiDiagonal: [0, 3] });
    expect(sets(9)).toEqual({ column: [0], diagonal: [0], antiDiagonal: [0] });
  });

  it('names each lane that rejects a square, and its queen', () => {
    const { rejection, counters } = momentAt(indexed('sets', 4), 7);
    expect(rejection.clashes).toEqual([
      { lane: { kind: 'column', index: 2 }, queen: { row: 1, col: 2 } },
      { lane: { kind: 'diagonal', index: 0 }, queen: { row: 0, col: 0 } },
    ]);
    expect(counters).toMatchObject({ tried: 7, placed: 2, solutions: 0 });
  });

  it('shifts the masks', () => {
    const state = (step) => momentAt(indexed('bitmask', 4), step).state;
    expect(state(0)).toMatchObject({ row: 0, masks: { free: 0b1111 } });
    expect(state(1)).toMatchObject({
      row: 1,
      masks: { p: 0b0001, cols: 0b0001, ld: 0b0010, rd: 0, free: 0b1100 },
    });
    expect(state(2).masks.p).toBe(0b0100);
    expect(state(3)).toMatchObject({ row: 1, masks: { cols: 0b0001, free: 0b1000 } });
  });

  it('has Bitmask check each row that it works out, and none below the last', () => {
    const run = indexed('bitmask', 4);
    expect([0, 1].map((step) => momentAt(run, step).counters.checks)).toEqual([1, 2]);
    // The empty board, and then 4, 6 and 4 ways to fill one, two and three rows.
    expect([run.totals.checks, indexed('sets', 4).totals.checks]).toEqual([15, 15 * 4]);
    expect(indexed('bitmask', 1).totals.checks).toBe(1);
  });

  it('folds a finished branch into one node', () => {
    const outline = ({ kind, step, tried, children }) => [kind, step, tried, ...children.map(outline)];
    expect(outline(momentAt(indexed('sets', 4), 10).tree)).toEqual([
      ...['open', 0, 9],
      ['open', 1, 9, ['rejected', 2, 1], ['rejected', 3, 1], ['finished', 4, 5], ['open', 10, 1]],
    ]);
  });
});

describe.each(ALGORITHMS)('%s', (algorithm) => {
  it('places 2,056 queens on 8 × 8', () => {
    const { totals } = indexed(algorithm, 8);
    expect(totals).toMatchObject({
      placed: 2056,
      tried: algorithm === 'bitmask' ? 2056 : 15_720,
      solutions: 92,
    });
    const branches = momentAt(indexed(algorithm, 8), totals.steps).tree.children;
    expect(branches.map(({ solutions }) => solutions)).toEqual([4, 8, 16, 18, 18, 16, 8, 4]);
  });

  describe.each([
    ['an empty board', emptyPosition(6)],
    ['a puzzle', PUZZLE],
    ['a single square', emptyPosition(1)],
  ])('on %s', (_, position) => {
    const run = indexed(algorithm, position, 7);
    // With no checkpoint but the start, this is one unbroken search.
    const forwards = framesBetween(indexed(algorithm, position, Infinity), 1, Infinity);

    it('restores each earlier state exactly when stepping back', () => {
      const unbroken = indexed(algorithm, position, Infinity);
      expect(forwards).toHaveLength(run.totals.steps);
      for (let step = run.totals.steps; step > 0; step--) {
        expect(momentAt(run, step)).toEqual({ ...forwards[step - 1], tree: momentAt(unbroken, step).tree });
      }
    });

    it('streams the same frames', () => {
      expect([...allFrames(run)]).toEqual(forwards);
    });

    it("goes to each of the oracle's solutions in turn", () => {
      const solutions = oracleSolutions(position);
      const reached = solutions.map((_, at) => momentAt(run, stepOfSolution(run, at + 1)));
      expect(reached.map(({ action, queens }) => [action, queens])).toEqual(
        solutions.map((columns) => ['solution', queensAt(...columns)]),
      );
      expect(stepOfSolution(run, solutions.length + 1)).toBeUndefined();
    });

    it('has one current node at every step', () => {
      for (let step = 0; step <= run.totals.steps; step++) {
        const moment = momentAt(run, step);
        const current = nodesOf(moment.tree).filter((node) => node.current);
        expect(current.map(({ square }) => square)).toEqual([moment.square]);
      }
    });
  });

  it.each([2, 3])('runs to the end of n = %i and says that there is no solution', (size) => {
    expect(endingText(indexed(algorithm, size))).toContain(`no solution on a ${size} × ${size} board`);
  });

  it('takes a step outside the run as its nearer end', () => {
    const run = indexed(algorithm, 4);
    expect([-3, 1e9].map((step) => momentAt(run, step).counters.steps)).toEqual([0, run.totals.steps]);
    expect(rowsAround(run, 0, 5)).toEqual([]);
    expect(rowsAround(run, 7, 4).map(({ step }) => step)).toEqual([4, 5, 6, 7]);
  });
});

it.each(['scan', 'sets'])('has %s give a true reason for every rejection in a puzzle', (algorithm) => {
  const rejected = [...allFrames({ algorithm, position: PUZZLE })].filter(({ rejection }) => rejection);
  expect(new Set(rejected.map(({ rejection }) => rejection.cause))).toEqual(
    new Set(['attacked', 'given', 'blocked']),
  );
  for (const { rejection, square, queens } of rejected) {
    if (rejection.cause === 'blocked') expect(PUZZLE.blocked).toContainEqual(square);
    else expect(rejection.clashes).not.toEqual([]);
    for (const { queen } of rejection.clashes) {
      expect(queens).toContainEqual(queen);
      expect(attacks(queen, square)).toBe(true);
    }
  }
});

it('keeps under a hundredth of the steps on 12 × 12', () => {
  const { totals, checkpoints } = indexed('scan', 12);
  expect(totals).toMatchObject({ tried: 10_103_868, solutions: 14_200 });
  expect(checkpoints.flat().length).toBeLessThan(totals.steps / 100);
});

it('writes a mask in both orders', () => {
  expect([binary(0b10001, 4), byColumn(0b10001, 4)]).toEqual(['0001', [true, false, false, false]]);
  expect(binary(1 << 31, 32)).toBe('1'.padEnd(32, '0'));
});

it('refuses a start that is too large or has a conflict', () => {
  expect(checkStart(emptyPosition(12)).ok).toBe(true);
  expect(checkStart(emptyPosition(13)).error).toContain('up to 12 × 12, and this one is 13 × 13');
  expect(checkStart(drawn('Q..', '...', '..Q')).error).toContain('(0,0) and (2,2)');
});
