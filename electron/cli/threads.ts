import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Workers } from '../workers/workers';

/** The workers that join the command's own thread in a long search. It has no window to serve, so it searches too. */
export function extraThreads(mostInAll = Infinity): Workers {
  return new Workers(
    join(import.meta.dirname, 'search-worker.cjs'),
    Math.min(mostInAll, availableParallelism()) - 1,
  );
}
