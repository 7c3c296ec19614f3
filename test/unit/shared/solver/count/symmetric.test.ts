import { seededRandom } from '@shared/generate/random';
import { range } from '@shared/range';
import {
  countSymmetric,
  randomSymmetric,
  symmetricBatches,
  SymmetricPlan,
} from '@shared/solver/count/symmetric';
import { emptySum, heatOf } from '@shared/solver/count/tally';
import { TURNS, turnOf } from '@shared/solver/count/turn';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anySquares } from '../../../../support/boards';
import { oracleSolutions, solves } from '../../../../support/oracle';
import { SYMMETRIC } from '../../../../support/reference';

const empty = (size) => ({ size, queens: [], blocked: [] });
const listed = (position, turn, options = {}) => [...symmetricBatches(position, turn, options)].flat();

const UNCHANGED = {
  half: (columns) => columns.every((col, row) => columns.at(-1 - row) === columns.length - 1 - col),
  quarter: (columns) => columns.every((col, row) => columns[col] === columns.length - 1 - row),
};

const anyPosition = fc.integer({ min: 1, max: 9 }).chain((size) =>
  fc.tuple(anySquares(size, 3), fc.nat(1)).map(([squares, queens]) => ({
    size,
    queens: squares.slice(0, queens),
    blocked: squares.slice(queens),
  })),
);

describe.each(TURNS)('a %s turn', (turn) => {
  test('has the published counts', () => {
    for (const [size, total] of Object.entries(SYMMETRIC[turn])) {
      expect(countSymmetric(empty(Number(size)), turn), size).toBe(BigInt(total));
    }
    expect(listed(empty(17), turn)).toHaveLength(SYMMETRIC[turn][17]);
  });

  test('lists, counts and maps what the oracle finds, either way and from any solution', () => {
    fc.assert(
      fc.property(anyPosition, (position) => {
        const { size } = position;
        const expected = oracleSolutions(position).filter(UNCHANGED[turn]);
        expect(listed(position, turn)).toEqual(expected);
        expect(listed(position, turn, { backwards: true })).toEqual(expected.toReversed());
        expected.forEach((after, at) => {
          expect(listed(position, turn, { after })).toEqual(expected.slice(at + 1));
          expect(listed(position, turn, { after, backwards: true })).toEqual(expected.slice(0, at).reverse());
        });
        const sum = emptySum(position, true);
        const plan = new SymmetricPlan(position, turn);
        for (const index of range(plan.length)) plan.countUnit(index, sum);
        expect(sum.total).toBe(BigInt(expected.length));
        expect(heatOf(position, sum)).toEqual(
          range(size).flatMap((row) =>
            range(size).map((col) => expected.filter((each) => each[row] === col).length),
          ),
        );
      }),
    );
  });

  test('gives random solutions of the largest board, which are recognised', () => {
    const found = [0, 0.3, 0.6, 0.999].map((value) => randomSymmetric(empty(32), turn, () => value));
    expect(new Set(found.map(String)).size).toBe(4);
    for (const solution of found) {
      expect(solves(solution, { size: 32 }) && UNCHANGED[turn](solution)).toBe(true);
      expect(turnOf(solution)).toBe(UNCHANGED.quarter(solution) ? 'quarter' : 'half');
    }
  });
});

test.each([20, 21])('probes of size %i average out at the published total', (size) => {
  const plan = new SymmetricPlan(empty(size), 'half');
  const draw = seededRandom('probes');
  const probes = range(1000).map(() => plan.probe(() => draw(10_000) / 10_000));
  const mean = probes.reduce((sum, { count, standsFor }) => sum + count * standsFor, 0) / probes.length;
  expect(Math.abs(mean / Number(SYMMETRIC.half[size]) - 1)).toBeLessThan(0.1);
});
