import { availableParallelism } from 'node:os';
import { WorkerPool } from './pool';

/** The app's pools. Work that a player waits for has its own, so that it never queues behind a count. */
export interface Pools {
  /** For answers that take milliseconds, such as Hint and Check. */
  readonly quickPool: WorkerPool;
  /** A worker for each core, for a Hint or Check that is too hard to answer at once. */
  readonly decidePool: WorkerPool;
  /** For the gallery's pages. */
  readonly pagePool: WorkerPool;
  /** For other searches on one thread: a new puzzle, a solution's number, an export, reading a text. */
  readonly searchPool: WorkerPool;
  /** A worker for each core, for everything longer. */
  readonly pool: WorkerPool;
}

export function createPools(workerFile: string): Pools {
  return {
    quickPool: new WorkerPool(workerFile, 1),
    decidePool: new WorkerPool(workerFile, availableParallelism()),
    pagePool: new WorkerPool(workerFile, 1),
    searchPool: new WorkerPool(workerFile, 2),
    pool: new WorkerPool(workerFile, availableParallelism()),
  };
}
