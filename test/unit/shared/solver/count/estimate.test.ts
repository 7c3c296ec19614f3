import { estimate } from '@shared/solver/count/estimate';
import { expect, test } from 'vitest';
import { queensAt } from '../../../../support/boards';
import { TOTALS } from '../../../../support/reference';
import { empty, seeded } from '../positions';

test.each([12, 16, 20, 24, 27])(
  'the estimate for size %i is within a quarter of the published total',
  (size) => {
    const ratio = Number(estimate(empty(size), seeded(size)).total) / Number(TOTALS[size]);
    expect(Math.abs(ratio - 1)).toBeLessThan(0.25);
  },
);

test('boards with no solution are estimated at none', () => {
  expect(estimate(empty(3)).total).toBe(0n);
  expect(estimate({ ...empty(30), queens: queensAt(0, 1) }).total).toBe(0n);
});

test('a larger board takes longer to count', () => {
  expect(estimate(empty(24), seeded(1)).seconds).toBeGreaterThan(estimate(empty(18), seeded(1)).seconds);
});
