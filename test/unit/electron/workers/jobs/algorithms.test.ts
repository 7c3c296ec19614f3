import { emptyPosition } from '@shared/board/position';
import { CONTENDERS } from '@shared/algorithms/contenders';
import { momentAt, stepOfSolution } from '@shared/algorithms/run';
import { expect, it } from 'vitest';
import { jobs } from '../../../../../electron/workers/jobs';
import { queensAt } from '../../../../support/boards';

it('indexes a run as data that can leave the worker', () => {
  const indexed = structuredClone(jobs.indexRun({ algorithm: 'sets', position: emptyPosition(10) }));
  // The last solution is the mirror image of the first, 0 2 5 7 9 4 8 1 3 6.
  expect(momentAt(indexed, stepOfSolution(indexed, 724)).queens).toEqual(
    queensAt(9, 7, 4, 2, 0, 5, 1, 8, 6, 3),
  );
});

it.each(CONTENDERS)('times %s as it counts', (contender) => {
  const { solutions, milliseconds } = jobs.compare({ contender, size: 8 });
  expect(solutions).toBe(92);
  expect(milliseconds).toBeGreaterThan(0);
  expect(milliseconds).toBeLessThan(Infinity);
});

it('counts fewer checks for each cleverer search', () => {
  const checks = (contender) => jobs.compare({ contender, size: 8 }).checks;
  expect(checks('scan')).toBeGreaterThan(15_720);
  expect([checks('sets'), checks('bitmask')]).toEqual([15_720, 15_720 / 8]);
  expect(checks('game')).toBeGreaterThan(0);
  expect(checks('game')).toBeLessThan(15_720 / 8);
});
