import { emptyPosition } from '@shared/board/position';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Workers } from '../../../../electron/workers/workers';
import { WORKER } from '../../../support/cli';

const familiesOf8 = (workers, options) =>
  workers
    .run('summarise', { position: emptyPosition(8), sum: { total: 92n, visits: [] } }, options)
    .then(({ families }) => families);
const endless = (workers, signal) =>
  workers.run('indexRun', { algorithm: 'scan', position: emptyPosition(30) }, { signal });

test('more jobs than threads all get their answers', async () => {
  const workers = new Workers(WORKER, 2);
  expect(await Promise.all([1, 2, 3, 4, 5].map(() => familiesOf8(workers)))).toEqual(Array(5).fill(12));
});

test('a worker that dies fails its job with a message, and the next job works', async () => {
  const workers = new Workers(WORKER, 1);
  await expect(workers.run('summarise', null)).rejects.toThrow('The solver stopped unexpectedly');
  expect(await familiesOf8(workers)).toBe(12);
});

test('a job can be cancelled while it waits or while it runs', async () => {
  const workers = new Workers(WORKER, 1);
  const [first, second] = [new AbortController(), new AbortController()];
  const running = endless(workers, first.signal);
  const waiting = familiesOf8(workers, { signal: second.signal });
  const last = familiesOf8(workers);

  second.abort();
  await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
  first.abort();
  await expect(running).rejects.toMatchObject({ name: 'AbortError' });
  expect(await last).toBe(12);
});

test('a cancelled job that ends within its grace keeps its worker', async () => {
  const workers = new Workers(WORKER, 1);
  await familiesOf8(workers);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const stop = new AbortController();
  const answer = familiesOf8(workers, { signal: stop.signal });
  stop.abort();
  vi.advanceTimersByTime(40);
  expect(await answer).toBe(12);
});

test('a quick job does not queue behind a long one', async () => {
  const workers = new Workers(WORKER, 1);
  const stop = new AbortController();
  const running = endless(workers, stop.signal);
  expect(await workers.run('assess', emptyPosition(3))).toEqual({ status: 'none' });
  stop.abort();
  await expect(running).rejects.toMatchObject({ name: 'AbortError' });
});

test('errors cross from a worker as a code and its values', async () => {
  const workers = new Workers(WORKER, 1);
  const order = { position: emptyPosition(4), format: 'list', first: 1, count: 1, path: `${WORKER}.missing` };
  await expect(workers.run('writeSolutions', order)).rejects.toMatchObject({ code: 'ENOENT' });
  const request = { kind: 'no-touching', size: 6, level: 'expert' };
  const { error } = await workers.run('generate', { ...request, seed: '' });
  expect(error).toEqual(['too-small-for-level', 'no-touching', 6, 'expert']);
});
