import { app } from 'electron';
import { join } from 'node:path';
import { Counts } from '../gallery/counts';
import { Library } from '../library/library';
import { Messenger } from './messenger';
import { Workers } from '../workers/workers';
import { diskProblem } from '../storage/disk-problem';
import { Inbox } from '../storage/incoming';
import { openStore, type Store } from '../storage/store';
import { FileDialogs } from './file-dialogs';
import type { InstanceLock } from './instance-lock';
import { logError } from './log';

export interface MainServices {
  readonly workers: Workers;
  readonly store: Store;
  readonly counts: Counts;
  readonly library: Library;
  readonly messenger: Messenger;
  readonly dialogs: FileDialogs;
  readonly inbox: Inbox;
}

export function createMainServices(lock: InstanceLock): MainServices {
  const messenger = new Messenger();
  const store = openStore(join(app.getPath('userData'), 'data'), {
    claim: () => lock.claim(),
    onNotice: (text) => {
      logError(text);
      messenger.tell({ kind: 'notice', text });
    },
    onTrouble: (error) => {
      if (error) logError('Saving failed.', error);
      messenger.tell({ kind: 'saving', problem: error ? diskProblem(error) : undefined });
    },
  });
  const workers = new Workers(join(import.meta.dirname, 'worker.cjs'));
  const library = new Library(store.games, workers, {
    onAmended: (amendment) => messenger.tell({ kind: 'amended', amendment }),
    onError: logError,
  });
  return {
    store,
    counts: new Counts(store.folder),
    library,
    messenger,
    workers,
    dialogs: new FileDialogs(store),
    inbox: new Inbox(),
  };
}
