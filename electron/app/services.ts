import { app } from 'electron';
import { join } from 'node:path';
import { Messenger } from './messenger';
import { createPools, type Pools } from '../workers/pools';
import { diskProblem } from '../storage/disk-problem';
import { openStore, type Store } from '../storage/store';
import { logError } from './log';

export interface Services extends Pools {
  readonly store: Store;
  readonly messenger: Messenger;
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
  return { store, messenger, ...createPools(join(import.meta.dirname, 'worker.cjs')) };
}
