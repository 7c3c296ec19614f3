import { publishedTotal } from '@shared/gallery/published';
import { range } from '@shared/range';
import { expect, test } from 'vitest';
import { TOTALS } from '../../../support/reference';

test('has the published totals of the empty boards from 20 to 27, and no others', () => {
  for (const size of range(32).map((at) => at + 1)) {
    expect(publishedTotal({ size, queens: [], blocked: [] })).toBe(size >= 20 ? TOTALS[size] : undefined);
    expect(publishedTotal({ size, queens: [{ row: 0, col: 0 }], blocked: [] })).toBeUndefined();
  }
});
