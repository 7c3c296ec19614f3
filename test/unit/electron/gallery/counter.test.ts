import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Counter } from '../../../../electron/gallery/counter';
import { Counts } from '../../../../electron/gallery/counts';
import { StoppedCounts } from '../../../../electron/gallery/stopped-counts';
import { Folder } from '../../../../electron/storage/folder';
import { Workers } from '../../../../electron/workers/workers';
import { WORKER } from '../../../support/cli';
import { DISTINCT, TOTALS } from '../../../support/reference';
import { empty } from '../../shared/solver/positions';

const workers = new Workers(WORKER, 2);
const { signal } = new AbortController();

/** Gives a function that launches a counter on one data folder. */
function launcher() {
  const root = mkdtempSync(join(tmpdir(), 'queenside-'));
  const folders = [];
  const flush = () => Promise.all(folders.map((folder) => folder.flush()));
  onTestFinished(() => flush().then(() => rmSync(root, { recursive: true })));
  return async () => {
    await flush();
    const folder = new Folder(root, { onNotice: vi.fn(), onTrouble: vi.fn() });
    const [counts, stopped] = [new Counts(folder), new StoppedCounts(folder)];
    folders.push(folder);
    return { counter: new Counter(workers, counts, stopped), counts, stopped };
  };
}

function expectRowSums(heat, size) {
  const rows = Array.from({ length: size }, (_, row) => heat.slice(row * size, (row + 1) * size));
  expect(rows.map((row) => row.reduce((sum, each) => sum + each))).toEqual(
    Array(size).fill(Number(TOTALS[size])),
  );
}

test('a stopped count carries on after a relaunch, to the published total and its map', async () => {
  const launch = launcher();
  const stop = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0.05 && stop.abort();
  const first = (await launch()).counter.count(empty(17), { signal: stop.signal, onProgress });
  await expect(first).rejects.toMatchObject({ name: 'AbortError' });

  const { counter, stopped } = await launch();
  const { fraction } = await counter.lookUp(empty(17), signal);
  const later = [];
  const counted = await counter.count(empty(17), { onProgress: (progress) => later.push(progress.fraction) });
  expect(fraction).toBeGreaterThan(0.05);
  expect(Math.min(...later)).toBeGreaterThanOrEqual(fraction);
  expect(counted).toMatchObject({ total: Number(TOTALS[17]), families: Number(DISTINCT[17]) });
  expectRowSums(await counter.heat(empty(17), { signal }), 17);
  expect(stopped.find(empty(17))).toBeUndefined();
});

test('a count that was stored without its map gets one', async () => {
  const { counter, counts } = await launcher()();
  counts.add({ position: empty(14), total: Number(TOTALS[14]), prefixes: [], seconds: 1 });
  expectRowSums(await counter.heat(empty(14), { signal, onProgress: vi.fn() }), 14);
  expect(await counter.lookUp(empty(14), signal)).toMatchObject({ heatSeconds: 0 });
});

test('boards that differ only in their regions are counted apart', async () => {
  const { counter } = await launcher()();
  const map = Array.from({ length: 64 }, (_, at) => at >> 3);
  await counter.count(empty(8), {});
  // Hertzsprung's problem, OEIS A002464.
  expect(await counter.lookUp({ ...empty(8), regions: { kind: 'no-touching', map } }, signal)).toMatchObject({
    total: 5242,
  });
});
