import { heatFrom, sampleHeat } from '@shared/gallery/heat';
import { range } from '@shared/range';
import { planOf } from '@shared/solver/plan';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { TOTALS } from '../../../support/reference';
import { empty, smallPosition } from '../solver/positions';

function heatOf(position, total, parts, taken = parts) {
  const samples = range(taken).map((part) => sampleHeat(planOf(position), position.size, part, parts));
  const sum = samples.reduce((sums, sample) => sums.map((each, square) => each + sample[square]));
  return heatFrom(sum, position, total);
}

function expectOracleHeat(position, parts) {
  const { size } = position;
  const solutions = oracleSolutions(position);
  const expected = range(size).flatMap((row) =>
    range(size).map((col) => solutions.filter((solution) => solution[row] === col).length),
  );
  expect(heatOf(position, solutions.length, parts)).toEqual(expected);
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])('maps the empty board of size %i as the oracle does', (size) => {
  expectOracleHeat(empty(size), 3);
});

test('maps pinned and blocked boards as the oracle does, however the work is shared', () => {
  fc.assert(fc.property(smallPosition, fc.integer({ min: 1, max: 5 }), expectOracleHeat), { numRuns: 40 });
});

test('sums each row to the published total, and is near that map after a quarter of the work', () => {
  const total = Number(TOTALS[14]);
  const exact = heatOf(empty(14), total, 4);
  const rows = range(14).map((row) => exact.slice(row * 14, row * 14 + 14).reduce((sum, each) => sum + each));
  expect(rows).toEqual(Array(14).fill(total));
  const errors = heatOf(empty(14), total, 4, 1).map((rough, square) => Math.abs(rough / exact[square] - 1));
  expect(Math.max(...errors)).toBeLessThan(0.25);
});
