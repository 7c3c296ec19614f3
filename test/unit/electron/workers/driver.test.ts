import { emptyPosition } from '@shared/board/position';
import { PLAN_VERSION } from '@shared/solver/count/plan';
import { tallyFrom } from '@shared/solver/count/tally';
import { textbookCount } from '@shared/solver/textbook';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drive } from '../../../../electron/workers/driver';
import { Workers } from '../../../../electron/workers/workers';
import { queensAt } from '../../../support/boards';
import { WORKER } from '../../../support/cli';
import { solves } from '../../../support/oracle';
import { TOTALS } from '../../../support/reference';

const workers = new Workers(WORKER, 3);

test.each([1, 2, 4, 9, 16])('threads share the count of size %i', async (size) => {
  const { sum } = await drive(workers, emptyPosition(size), 'map', { here: true });
  const { total, prefixes } = tallyFrom(emptyPosition(size), sum);
  expect(total).toBe(TOTALS[size]);
  expect([...prefixes.values()].reduce((sum, count) => sum + count, 0n)).toBe(total);
});

test('two counts at once keep apart, with queens and blocked squares too', async () => {
  const pinned = { size: 13, queens: queensAt(-1, 4), blocked: queensAt(0, 0, 0, 7) };
  const counts = await Promise.all([pinned, emptyPosition(14)].map((each) => drive(workers, each, 'count')));
  expect(counts.map(({ sum }) => sum.total)).toEqual([BigInt(textbookCount('bitmask', pinned)), TOTALS[14]]);
});

test('a count that is stopped again and again comes to the published total', async () => {
  let from;
  let stops = 0;
  for (let finished = false; !finished; stops++) {
    const stop = new AbortController();
    const onProgress = (reached) => {
      from = reached;
      stop.abort();
    };
    await drive(workers, emptyPosition(17), 'map', {
      from,
      onProgress,
      signal: stops < 2 ? stop.signal : undefined,
    }).then(
      (reached) => ([from, finished] = [reached, true]),
      (thrown) => expect(thrown.name).toBe('AbortError'),
    );
  }
  expect(stops).toBeGreaterThan(1);
  expect(from.sum.total).toBe(TOTALS[17]);
});

test('a count that ends just after it was cancelled gives no part of its total', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const stop = new AbortController();
  const counting = drive(workers, emptyPosition(8), 'count', { signal: stop.signal });
  stop.abort();
  await expect(counting).rejects.toMatchObject({ name: 'AbortError' });
});

test('the search for one solution ends when any thread has it', async () => {
  const position = { ...emptyPosition(32), queens: queensAt(5) };
  expect(solves((await drive(workers, position, 'find')).solution, position)).toBe(true);
  expect(
    (await drive(workers, { ...emptyPosition(6), queens: queensAt(0) }, 'find')).solution,
  ).toBeUndefined();
});

// If this fails, the units have changed: raise PLAN_VERSION, and record these sums again.
test('checkpoints that were stored under this plan version still lead to the published totals', async () => {
  const carryOn = async (position, total) => {
    const from = { next: 50, ahead: [52], fraction: 0, sum: { total, visits: [] } };
    return (await drive(workers, position, 'count', { from })).sum.total;
  };
  const corner = await drive(workers, { ...emptyPosition(16), queens: queensAt(0) }, 'count');
  expect(PLAN_VERSION).toBe(1);
  expect(await carryOn(emptyPosition(13), 6440n)).toBe(TOTALS[13]);
  expect(await carryOn({ ...emptyPosition(16), blocked: queensAt(0) }, 3533997n)).toBe(
    TOTALS[16] - corner.sum.total,
  );
});
