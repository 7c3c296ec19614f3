import { app } from 'electron';

import type { Messenger } from './messenger';
import { readIncoming } from '../storage/incoming';
import type { GameWindow } from './window';

/** Opens the files that come from outside: with this launch, with a later one, or from the macOS Finder. */
export function setupHandover(messenger: Messenger, window: GameWindow, file: string | undefined): void {
  const take = async (path: string | undefined): Promise<void> => {
    if (path !== undefined) messenger.tell({ kind: 'incoming', incoming: await readIncoming(path) });
  };
  void take(file);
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
