import { SolutionCache } from '@shared/gallery/solution-cache';
import { walk } from '@shared/gallery/slice';
import { range } from '@shared/range';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oracleSolutions } from '../../../support/oracle';
import { DISTINCT } from '../../../support/reference';
import { empty } from '../solver/positions';

/** Fills a span as the gallery does, by walks that pause as soon as they may. Gives how far they went. */
function fill(cache, list, span) {
  let distance = 0;
  for (let gap = cache.gapIn(span); gap; gap = cache.gapIn(span)) {
    const plan = cache.planWalk(gap);
    const slice = walk({ ...list, ...plan }, () => true);
    distance += slice.skipped;
    cache.noteWalk(plan, slice);
    cache.keepNear([span]);
  }
  return distance;
}

const held = (cache, [from, to]) => range(to - from).map((at) => cache.at(from + at));

test('holds the right solutions after any jumps, with or without a count', () => {
  // So few squares are open that the oracle is quick, yet the solutions come in many batches.
  const blocked = range(13).flatMap((row) =>
    range(13).flatMap((col) => ((row * 5 + col * col * 3 + row * col) % 11 < 4 ? [{ row, col }] : [])),
  );
  const position = { size: 13, queens: [], blocked };
  const solutions = oracleSolutions(position);
  expect(solutions.length).toBeGreaterThan(20);

  const spans = fc.array(fc.tuple(fc.nat(solutions.length + 5), fc.integer({ min: 1, max: 9 })));
  fc.assert(
    fc.property(fc.boolean(), spans, (counted, jumps) => {
      const cache = new SolutionCache();
      if (counted) cache.length = solutions.length;
      for (const [from, count] of jumps) {
        fill(cache, { position }, [from, from + count]);
        expect(held(cache, [from, from + count])).toEqual(range(count).map((at) => solutions[from + at]));
      }
    }),
  );
});

test('learns the length of a list by walking off its end', () => {
  const cache = new SolutionCache();
  fill(cache, { position: empty(12), distinct: true }, [5000, 5010]);
  expect(cache.length).toBe(Number(DISTINCT[12]));
});

test('walks in from the nearer end, and later from where an earlier walk paused', () => {
  const list = { position: empty(13), distinct: true };
  const cache = new SolutionCache();
  cache.length = Number(DISTINCT[13]);
  expect(fill(cache, list, [9200, 9210])).toBeLessThan(30);
  expect(fill(cache, list, [4000, 4010])).toBeGreaterThan(3900);
  expect(fill(cache, list, [2000, 2010])).toBeLessThan(500);
});

test('forgets what is far from the view', () => {
  const cache = new SolutionCache();
  for (let from = 0; from < 5000; from += 50) fill(cache, { position: empty(12) }, [from, from + 50]);
  expect(held(cache, [0, 5000]).filter(Boolean)).toHaveLength(350);
});
