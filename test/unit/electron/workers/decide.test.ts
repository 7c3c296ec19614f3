import { emptyPosition } from '@shared/board/position';
import { range } from '@shared/range';
import { lastCompletable } from '@shared/play/rewind';
import { check } from '@shared/solver/check/check';
import { expect, test, vi } from 'vitest';
import { Decider } from '../../../../electron/workers/decide';
import { Workers } from '../../../../electron/workers/workers';
import { drawn, ENDLESS_ROWS, queensAt } from '../../../support/boards';
import { WORKER } from '../../../support/cli';
import { solves } from '../../../support/oracle';
import { FIRST_SOLUTIONS } from '../../../support/reference';

const workers = new Workers(WORKER, 2);
const puzzle = emptyPosition(32);
const packed = (...last) => ({
  puzzle,
  queens: queensAt(...FIRST_SOLUTIONS[32].slice(0, 10), ...last),
  crosses: [],
});

test('settles boards that are too hard to answer at once, and remembers them', async () => {
  const decider = new Decider(workers);
  const [dead, alive] = [packed(7), packed(FIRST_SOLUTIONS[32][10])];
  for (const [attempt, status] of [
    [dead, 'dead-end'],
    [alive, 'completable'],
  ]) {
    const ask = vi.fn((results) => check(attempt, results));
    const verdict = await decider.decide(ask, {});
    expect(verdict.status).toBe(status);
    expect(solves(verdict.solution, { size: 32, queens: packed().queens })).toBe(true);
    await decider.decide(ask, {});
    expect(ask).toHaveBeenCalledTimes(3);
  }
});

test('a hundred crosses on a hard board take few searches to rewind', async () => {
  const queens = packed(7).queens.map(({ row, col }) => ({ queen: [row * 32 + col] }));
  const crosses = range(100).map((at) => ({ cross: [1023 - at * 6] }));
  const ask = vi.fn((results) => lastCompletable(puzzle, [...queens, ...crosses], results));
  expect(await new Decider(workers).decide(ask, {})).toBe(10);
  expect(ask.mock.calls.length).toBeLessThanOrEqual(8);
});

test('a search that would not end reports progress until it is stopped', async () => {
  const attempt = { puzzle: drawn(...ENDLESS_ROWS), queens: [], crosses: [] };
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  const deciding = new Decider(workers).decide((results) => check(attempt, results), options);
  await expect(deciding).rejects.toMatchObject({ name: 'AbortError' });
});
