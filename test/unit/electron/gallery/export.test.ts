import { FORMATS } from '@shared/notation/format';
import { exportBytes } from '@shared/notation/solution-writer';
import { countSolutions } from '@shared/solver/count/count';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { exportSolutions } from '../../../../electron/gallery/export';
import { writeSolutions } from '../../../../electron/workers/jobs/write-solutions';
import { AtomicSaves } from '../../../../electron/storage/atomic-saves';
import { queenside } from '../../../support/cli';
import { empty } from '../../shared/solver/positions';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, writeFileSync: vi.fn(real.writeFileSync) };
});

/** Runs the job on this thread, where the disk can be made to fail. */
const pool = { run: async (_name, task) => writeSolutions(task, () => {}) };

let folder;
let path;

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'queenside-'));
  path = join(folder, 'solutions.txt');
  fs.writeFileSync(path, 'keep me');
});

afterEach(() => fs.rmSync(folder, { recursive: true }));

function run(changes, signal = new AbortController().signal) {
  const order = { position: empty(11), distinct: false, format: 'grid', first: 1, count: 2680, ...changes };
  const drafts = new AtomicSaves({ read() {}, write() {}, flush() {} });
  return drafts.replace(path, signal, (draft) => exportSolutions(pool, order, draft, { signal }));
}

function expectUnharmed() {
  expect(fs.readdirSync(folder)).toEqual(['solutions.txt']);
  expect(fs.readFileSync(path, 'utf8')).toBe('keep me');
}

test.each(FORMATS)('writes a range as the solve command does, at the stated size, in %s', async (format) => {
  expect(await run({ format, first: 700, count: 1500 })).toBe(1500);
  const { stdout } = queenside(['solve', 11, '--format', format, '--from', 700, '--limit', 1500]);
  expect(fs.readFileSync(path, 'utf8')).toBe(stdout);
  expect(stdout).toHaveLength(exportBytes(format, 11, 1500));
  expect(fs.readdirSync(folder)).toEqual(['solutions.txt']);
});

test('finds the start of a range by its number where there is a count', async () => {
  await run({ first: 2000, count: 3, tally: countSolutions(empty(11)) });
  const { stdout } = queenside(['solve', 11, '--format', 'grid', '--from', 2000, '--limit', 3]);
  expect(fs.readFileSync(path, 'utf8')).toBe(stdout);
});

test('harms nothing when the disk fills part of the way through', async () => {
  fs.writeFileSync.mockImplementationOnce(fs.writeSync).mockImplementationOnce(() => {
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  });
  await expect(run()).rejects.toMatchObject({ code: 'ENOSPC' });
  expectUnharmed();
});

test('refuses at once a file that the disk has no room for', async () => {
  await expect(run({ position: empty(24), count: 2e14 })).rejects.toThrow('does not have room');
  expectUnharmed();
});

test('harms nothing when it is cancelled during the last write', async () => {
  const cancel = new AbortController();
  fs.writeFileSync.mockImplementationOnce(() => cancel.abort());
  await expect(run({ count: 1 }, cancel.signal)).rejects.toThrow(/abort/);
  expectUnharmed();
});

test('refuses to replace a folder before it writes anything', async () => {
  path = folder;
  await expect(run()).rejects.toThrow('something other than a file');
});

test('does not replace a file with an empty range', async () => {
  await expect(run({ first: 2681, count: 5 })).rejects.toThrow('no solutions in that range');
  expectUnharmed();
});
