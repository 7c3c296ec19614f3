import { measure } from '@shared/algorithms/compare';
import type { Measurement, Trial } from '@shared/algorithms/contenders';
import { indexRun, type IndexedRun } from '@shared/algorithms/indexed-run';
import type { Subject } from '@shared/algorithms/trail';

export const algorithmJobs = {
  indexRun: (subject: Subject): IndexedRun => indexRun(subject),
  compare: (trial: Trial): Measurement => measure(trial, () => performance.now()),
};
