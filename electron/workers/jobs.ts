import { measure } from '@shared/algorithms/compare';
import type { Trial } from '@shared/algorithms/contenders';
import { indexRun } from '@shared/algorithms/indexed-run';
import type { Subject } from '@shared/algorithms/trail';
import type { Content } from '@shared/exchange/content';
import { assess, rivalSolutions } from '@shared/generate/assess';
import { finishPuzzle } from '@shared/generate/finish';
import { generate } from '@shared/generate/generate';
import { exampleOf } from '@shared/journey/examples';
import { practiceBoard } from '@shared/journey/practice';
import { reviewOf } from '@shared/review/moments';
import { weakSpotOf } from '@shared/review/weak-spot';
import type { Job } from './job';
import { galleryJobs } from './jobs/gallery';
import { playJobs } from './jobs/play';
import { takeInContent } from './jobs/take-in';
import { sharedSearchJobs } from './shared-search';

/** Everything that a worker can be asked to do. `workers.ts` gives each its pool. */
export const jobs = {
  ...sharedSearchJobs,
  ...playJobs,
  ...galleryJobs,
  generate,
  practiceBoard,
  exampleOf,
  assess,
  reviewOf,
  weakSpotOf,
  rivalSolutions,
  finishPuzzle,
  takeIn: (content: Content) => takeInContent(content),
  indexRun: (subject: Subject) => indexRun(subject),
  compare: (trial: Trial) => measure(trial, () => performance.now()),
} satisfies Record<string, Job>;

export type Jobs = typeof jobs;
