import { app } from 'electron';
import { mkdtempSync, rmdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Messenger } from './messenger';
import { readIncoming } from '../storage/incoming';
import type { GameWindow } from './window';

/** The file named on this launch's command line. Unpackaged, the first word is the app's own folder. */
function namedFile(): string | undefined {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  const file = words.at(process.defaultApp ? 1 : 0);
  return file === undefined ? undefined : resolve(file);
}

/** False if the game is already running, in which case that one has been handed this launch's file. */
export function isFirstLaunch(): boolean {
  // The lock is a file, so it is also refused on a full or read-only disk, where play must go on.
  return app.requestSingleInstanceLock({ file: namedFile() }) || !isWritable(app.getPath('userData'));
}

function isWritable(folder: string): boolean {
  try {
    rmdirSync(mkdtempSync(join(folder, 'probe-')));
    return true;
  } catch {
    return false;
  }
}

/** Opens the files that come from outside: with this launch, with a later one, or from the macOS Finder. */
export function setupHandover(messenger: Messenger, window: GameWindow): void {
  const take = async (path: string | undefined): Promise<void> => {
    if (path === undefined) return;
    const read = await readIncoming(path);
    messenger.tell(
      read.ok ? { kind: 'incoming', incoming: read.value } : { kind: 'notice', text: read.error },
    );
  };
  void take(namedFile());
  app.on('second-instance', (_event, _argv, _folder, data) => {
    window.raise();
    void take((data as { file?: string }).file);
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    window.raise();
    void take(path);
  });
}
