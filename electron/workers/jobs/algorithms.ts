import { measure } from '@shared/algorithms/compare';
import type { Measurement, Trial } from '@shared/algorithms/contenders';
import { surveyRun, type Survey } from '@shared/algorithms/indexed-run';
import type { Subject } from '@shared/algorithms/trail';

export const algorithmJobs = {
  survey: (subject: Subject): Survey => surveyRun(subject),
  compare: (trial: Trial): Measurement => measure(trial, () => performance.now()),
};
