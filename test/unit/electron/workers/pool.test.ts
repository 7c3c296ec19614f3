import { emptyPosition } from '@shared/board/position';
import { expect, test } from 'vitest';
import { WorkerPool } from '../../../../electron/workers/pool';
import { WORKER } from '../../../support/cli';

const familiesOf8 = (pool, options) => pool.run('countDistinct', { size: 8, total: 92n }, options);
const endless = (pool, signal) => pool.run('quickHeat', emptyPosition(30), { signal });

test('more jobs than threads all get their answers', async () => {
  const pool = new WorkerPool(WORKER, 2);
  expect(await Promise.all([1, 2, 3, 4, 5].map(() => familiesOf8(pool)))).toEqual(Array(5).fill(12n));
});

test('a worker that dies fails its job with a message, and the next job works', async () => {
  const pool = new WorkerPool(WORKER, 1);
  await expect(pool.run('estimate', null)).rejects.toThrow('The solver stopped unexpectedly');
  expect(await familiesOf8(pool)).toBe(12n);
});

test('a job can be cancelled while it waits or while it runs', async () => {
  const pool = new WorkerPool(WORKER, 1);
  const [first, second] = [new AbortController(), new AbortController()];
  const running = endless(pool, first.signal);
  const waiting = familiesOf8(pool, { signal: second.signal });
  const last = familiesOf8(pool);

  second.abort();
  await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
  first.abort();
  await expect(running).rejects.toMatchObject({ name: 'AbortError' });
  expect(await last).toBe(12n);
});
