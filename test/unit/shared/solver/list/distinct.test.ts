import { countDistinct } from '@shared/solver/list/distinct';
import { expect, test } from 'vitest';
import { DISTINCT, TOTALS } from '../../../../support/reference';
import { sizesTo } from '../positions';

test.each(sizesTo(17))('size %i has the published number of families', (size) => {
  expect(countDistinct(size, TOTALS[size])).toBe(DISTINCT[size]);
});
