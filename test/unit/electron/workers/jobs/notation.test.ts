import { expect, test } from 'vitest';
import { notationJobs } from '../../../../../electron/workers/jobs/notation';

test('readBoards counts every board, but replies with a window of at most 100', () => {
  const text = '2413\n'.repeat(1000);
  const linesOf = (from, count) =>
    notationJobs.readBoards({ text, from, count }).value.boards.map(({ line }) => line);
  expect(notationJobs.readBoards({ text, from: 0, count: 1 }).value.total).toBe(1000);
  expect(linesOf(500, 2)).toEqual([501, 502]);
  expect(linesOf(999, 2)).toEqual([1000]);
  expect(linesOf(0, 1000)).toHaveLength(100);
});
