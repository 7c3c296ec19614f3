import { countSymmetric } from '@shared/solver/count/symmetric';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Counter } from '../../../../electron/gallery/counter';
import { Counts } from '../../../../electron/gallery/counts';
import { Folder } from '../../../../electron/storage/folder';
import { Workers } from '../../../../electron/workers/workers';
import { WORKER } from '../../../support/cli';
import { DISTINCT, TOTALS } from '../../../support/reference';
import { empty } from '../../shared/solver/positions';

const workers = new Workers(WORKER, 2);

/** Gives a function that launches a counter on one data folder. */
function launcher(fixture) {
  const root = mkdtempSync(join(tmpdir(), 'queenside-'));
  if (fixture) cpSync(`test/support/fixtures/${fixture}/data`, root, { recursive: true });
  const folders = [];
  const flush = () => Promise.all(folders.map((folder) => folder.flush()));
  onTestFinished(() => flush().then(() => rmSync(root, { recursive: true })));
  return async () => {
    await flush();
    const folder = new Folder(root, { onNotice: vi.fn(), onTrouble: vi.fn() });
    const counts = new Counts(folder);
    folders.push(folder);
    return { counter: new Counter(workers, counts), counts };
  };
}

function expectRowSums(heat, size) {
  const rows = Array.from({ length: size }, (_, row) => heat.slice(row * size, (row + 1) * size));
  expect(rows.map((row) => row.reduce((sum, each) => sum + each))).toEqual(
    Array(size).fill(Number(TOTALS[size])),
  );
}

async function stopEarly(counter, what) {
  const stop = new AbortController();
  const onProgress = (fraction) => fraction > 0.05 && stop.abort();
  await expect(counter.count(what, { signal: stop.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
}

test('a stopped count carries on after a relaunch, to the published total and its map', async () => {
  const launch = launcher();
  const what = { position: empty(17) };
  await stopEarly((await launch()).counter, what);

  const { counter, counts } = await launch();
  const { fraction } = (await counter.lookUp(what, {})).forecast;
  const later = [];
  const counted = await counter.count(what, { onProgress: (progress) => later.push(progress) });
  expect(fraction).toBeGreaterThan(0.05);
  expect(Math.min(...later)).toBeGreaterThanOrEqual(fraction);
  expect(counted).toMatchObject({ total: Number(TOTALS[17]), families: Number(DISTINCT[17]) });
  expectRowSums(counted.heat, 17);
  expect(counts.stopped.find(what)).toBeUndefined();
});

test('a count of symmetric solutions carries on too, and is remembered apart from the whole', async () => {
  const launch = launcher();
  const what = { position: empty(22), turn: 'half' };
  await stopEarly((await launch()).counter, what);
  const { counter } = await launch();
  expect((await counter.lookUp(what, {})).forecast.fraction).toBeGreaterThan(0.05);
  await counter.count(what, {});

  const next = (await launch()).counter;
  expect((await next.lookUp(what, {})).counted.total).toBe(Number(countSymmetric(empty(22), 'half')));
  expect((await next.lookUp({ position: empty(22) }, {})).counted).toBeUndefined();
});

test('a count that 0.1.0 stored keeps its total and its numbers, and gets its map from the next count', async () => {
  const { counter, counts } = await launcher('format-1')();
  const what = { position: empty(17) };
  const { counted, forecast } = await counter.lookUp(what, {});
  expect(counted).toMatchObject({ total: Number(TOTALS[17]), families: Number(DISTINCT[17]), heat: [] });
  expect(counts.tallyOf(empty(17)).prefixes.size).toBe(17);
  expect(forecast.fraction).toBe(0);
  await counter.count(what, {});
  const mapped = await counter.lookUp(what, {});
  expectRowSums(mapped.counted.heat, 17);
  expect(mapped.forecast).toBeUndefined();
});

test('the counts that 0.2.0 stored keep their maps, and carry on from where they stopped', async () => {
  const { counter, counts } = await launcher('format-2')();
  const { counted, forecast } = await counter.lookUp({ position: empty(15) }, {});
  expect([counted.total, counted.families, forecast]).toEqual([
    Number(TOTALS[15]),
    Number(DISTINCT[15]),
    undefined,
  ]);
  expectRowSums(counted.heat, 15);

  const what = { position: empty(21) };
  expect((await counter.lookUp(what, {})).forecast.fraction).toBeCloseTo(0.0041, 4);
  const stop = new AbortController();
  await expect(
    counter.count(what, { signal: stop.signal, onProgress: () => stop.abort() }),
  ).rejects.toThrow();
  expect(counts.stopped.find(what).total).toBeGreaterThan(1_024_047_372);
});

test('boards that differ only in their regions are counted apart', async () => {
  const { counter } = await launcher()();
  const regions = { kind: 'no-touching', map: Array.from({ length: 64 }, (_, at) => at >> 3) };
  await counter.count({ position: empty(8) }, {});
  // Hertzsprung's problem, OEIS A002464.
  expect((await counter.lookUp({ position: { ...empty(8), regions } }, {})).counted.total).toBe(5242);
});
