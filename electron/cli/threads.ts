import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { WorkerPool } from '../workers/pool';

/** The workers that join the command's own thread in a long search. It has no window to serve, so it searches too. */
export function extraThreads(mostInAll = Infinity): WorkerPool {
  return new WorkerPool(
    join(import.meta.dirname, 'search-worker.cjs'),
    Math.min(mostInAll, availableParallelism()) - 1,
  );
}
