import { emptyPosition } from '@shared/board/position';
import { textbookCount } from '@shared/solver/textbook';
import { expect, test } from 'vitest';
import { countOnPool } from '../../../../electron/workers/count';
import { WorkerPool } from '../../../../electron/workers/pool';
import { queensAt } from '../../../support/boards';
import { WORKER } from '../../../support/cli';
import { TOTALS } from '../../../support/reference';

const pool = new WorkerPool(WORKER, 3);

test.each([1, 2, 4, 9, 16])('threads share the count of size %i', async (size) => {
  const { total, prefixes } = await countOnPool(pool, emptyPosition(size));
  expect(total).toBe(TOTALS[size]);
  expect([...prefixes.values()].reduce((sum, count) => sum + count, 0n)).toBe(total);
});

test('two counts at once keep apart, with queens and blocked squares too', async () => {
  const pinned = { size: 13, queens: queensAt(-1, 4), blocked: queensAt(0, 0, 0, 7) };
  const tallies = await Promise.all([pinned, emptyPosition(14)].map((each) => countOnPool(pool, each)));
  expect(tallies.map(({ total }) => total)).toEqual([BigInt(textbookCount('bitmask', pinned)), TOTALS[14]]);
});

test('a long count starts with an estimate, moves on, and can be stopped', async () => {
  const stop = new AbortController();
  const reports = [];
  const onProgress = (progress) => reports.push(progress) === 3 && stop.abort();
  const count = countOnPool(pool, emptyPosition(20), { signal: stop.signal, onProgress });
  await expect(count).rejects.toMatchObject({ name: 'AbortError' });

  const [first, second, third] = reports;
  expect(first.fraction).toBe(0);
  expect(String(first.estimate)).toHaveLength(String(TOTALS[20]).length);
  expect(third.fraction).toBeGreaterThan(second.fraction);
  expect(reports.every(({ secondsLeft }) => secondsLeft > 0 && secondsLeft < Infinity)).toBe(true);
  expect((await countOnPool(pool, emptyPosition(8))).total).toBe(92n);
});
