import { expect, test } from 'vitest';
import { Disk } from '../../../../electron/storage/disk';

test('a deletion waits until the writes before it have worked', async () => {
  const disk = new Disk({ onTrouble() {} });
  const done = [];
  let full = true;
  disk.put('new', async () => {
    if (full) throw new Error('The disk is full.');
    done.push('written');
  });
  disk.put('old', async () => void done.push('deleted'), { needsEarlierWrites: true });
  expect([await disk.flush(), done]).toEqual([false, []]);
  full = false;
  expect([await disk.flush(), done]).toEqual([true, ['written', 'deleted']]);
});
