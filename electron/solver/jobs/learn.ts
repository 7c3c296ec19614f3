import { measure } from '@shared/learn/compare';
import type { Measurement, Trial } from '@shared/learn/contenders';
import { surveyRun, type Survey } from '@shared/learn/survey';
import type { Subject } from '@shared/learn/trail';

export const learnJobs = {
  survey: (subject: Subject): Survey => surveyRun(subject),
  compare: (trial: Trial): Measurement => measure(trial, () => performance.now()),
};
