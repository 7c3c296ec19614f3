import type { Job } from './job';
import { galleryJobs } from './jobs/gallery';
import { algorithmJobs } from './jobs/algorithms';
import { notationJobs } from './jobs/notation';
import { playJobs } from './jobs/play';
import { puzzleJobs } from './jobs/puzzle';
import { solverJobs } from './jobs/solver';

/** Everything that a worker can be asked to do. */
export const jobs = {
  ...solverJobs,
  ...playJobs,
  ...puzzleJobs,
  ...galleryJobs,
  ...algorithmJobs,
  ...notationJobs,
} satisfies Record<string, Job>;

export type Jobs = typeof jobs;
