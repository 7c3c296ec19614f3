import { app } from 'electron';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Messenger } from './messenger';
import { WorkerPool } from '../workers/pool';
import { diskProblem } from '../storage/disk-problem';
import { openStore, type Store } from '../storage/store';
import { logError } from './log';

export interface Services {
  readonly store: Store;
  readonly messenger: Messenger;
  /** One worker for answers that take milliseconds, such as Hint and Check, so they never queue behind a count. */
  readonly quickPool: WorkerPool;
  /** A worker for each core, for everything longer. */
  readonly pool: WorkerPool;
  readonly workerFile: string;
}

export function createServices(): Services {
  const messenger = new Messenger();
  const store = openStore(join(app.getPath('userData'), 'data'), {
    onNotice: (text) => {
      logError(text);
      messenger.tell({ kind: 'notice', text });
    },
    onTrouble: (error) => {
      if (error) logError('Saving failed.', error);
      messenger.tell({ kind: 'saving', problem: error ? diskProblem(error) : undefined });
    },
  });
  const workerFile = join(import.meta.dirname, 'worker.cjs');
  const quickPool = new WorkerPool(workerFile, 1);
  return {
    store,
    messenger,
    quickPool,
    pool: new WorkerPool(workerFile, availableParallelism()),
    workerFile,
  };
}
