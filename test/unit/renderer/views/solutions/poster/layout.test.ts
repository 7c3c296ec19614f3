import { expect, test } from 'vitest';
import { gridOf, PAGE } from '../../../../../../renderer/views/solutions/poster/layout';

test.each([1, 2, 12, 92, 724, 1000])(
  '%i boards lie inside the margins, and none touches the next',
  (count) => {
    const { side, placeOf } = gridOf(count);
    for (let at = 0; at < count; at++) {
      const [{ x, y }, next] = [placeOf(at), placeOf(at + 1)];
      const spare = Math.min(x, y, PAGE.width - x - side, PAGE.height - y - side);
      expect(spare).toBeGreaterThan(PAGE.margin - 0.001);
      expect(Math.max(next.x - x, next.y - y)).toBeGreaterThan(side);
    }
  },
);
