import { range } from '@shared/range';
import { sumOf } from '@shared/solver/count/count';
import { heatOf } from '@shared/solver/count/tally';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../../support/oracle';
import { TOTALS } from '../../../../support/reference';
import { empty, regionPosition, smallPosition } from '../positions';

function expectOracleHeat(position) {
  const { size } = position;
  const solutions = oracleSolutions(position);
  const expected = range(size).flatMap((row) =>
    range(size).map((col) => solutions.filter((solution) => solution[row] === col).length),
  );
  expect(heatOf(position, sumOf(position, true))).toEqual(expected);
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])('maps the empty board of size %i as the oracle does', (size) => {
  expectOracleHeat(empty(size));
});

test('maps boards with pins, blocked squares and regions as the oracle does', () => {
  fc.assert(fc.property(fc.oneof(smallPosition, regionPosition), expectOracleHeat), { numRuns: 60 });
});

test('sums each row to the published total', () => {
  const heat = heatOf(empty(14), sumOf(empty(14), true));
  const rows = range(14).map((row) => heat.slice(row * 14, row * 14 + 14).reduce((sum, each) => sum + each));
  expect(rows).toEqual(Array(14).fill(Number(TOTALS[14])));
});
