import { range } from '@shared/range';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Counts } from '../../../../electron/gallery/counts';
import { Folder } from '../../../../electron/storage/folder';
import { empty } from '../../shared/solver/positions';

const pinned = (...queens) => ({ ...empty(16), queens });
const countOf = (position, total) => ({ position, total, prefixes: [['0', total]], heat: [] });

/** Makes changes, and gives the counts as the next launch finds them. */
async function afterRelaunch(change) {
  const root = mkdtempSync(join(tmpdir(), 'queenside-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const open = () => new Folder(root, { onNotice: vi.fn(), onTrouble: vi.fn() });
  const folder = open();
  change(new Counts(folder).finished);
  await folder.flush();
  return new Counts(open()).finished;
}

test('finds a count and its heat map again, whatever the order of the pins', async () => {
  const [one, other] = [
    { row: 0, col: 1 },
    { row: 5, col: 3 },
  ];
  const counts = await afterRelaunch((counts) => {
    counts.keep({ ...countOf(pinned(one, other), 7), heat: range(256) });
  });
  expect(counts.find({ position: pinned(other, one) })).toMatchObject({ total: 7, heat: range(256) });
  expect(counts.find({ position: pinned(one, other), turn: 'half' })).toBeUndefined();
  expect(counts.find({ position: pinned(one) })).toBeUndefined();
});

test('keeps every empty board, and the latest 50 with pins', async () => {
  const positions = [empty(16), ...range(60).map((at) => pinned({ row: at >> 4, col: at & 15 }))];
  const counts = await afterRelaunch((counts) =>
    positions.forEach((each, at) => counts.keep(countOf(each, at))),
  );
  const kept = positions.flatMap((position) => counts.find({ position })?.total ?? []);
  expect(kept).toEqual([0, ...range(50).map((at) => at + 11)]);
});
