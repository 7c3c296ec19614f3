import { emptyPosition } from '@shared/board/position';
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { drive } from '../../../electron/workers/driver';
import { Workers } from '../../../electron/workers/workers';
import { WORKER } from '../../support/cli';
import { atMost } from '../measure.js';

const WINDOW_MS = 10;

async function busy() {
  const before = process.cpuUsage();
  await sleep(WINDOW_MS);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 > WINDOW_MS / 5;
}

async function timeCancel(size) {
  const stop = new AbortController();
  const workers = new Workers(WORKER);
  const refused = assert.rejects(drive(workers, emptyPosition(size), 'map', { signal: stop.signal }));
  await sleep(700);
  assert.ok(await busy());
  const started = performance.now();
  stop.abort();
  await refused;
  while (await busy());
  return performance.now() - started;
}

export default async function* () {
  const times = [];
  for (const size of [19, 25, 32]) times.push(await timeCancel(size));
  yield atMost(
    'from cancelling a count to idle cores, slowest of sizes 19, 25 and 32',
    Math.max(...times),
    100,
  );
}
