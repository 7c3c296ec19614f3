import { app } from 'electron';

import type { MainServices } from './services';
import type { GameWindow } from './window';

/** Opens the files that come from outside: with this launch, with a later one, or from the macOS Finder. */
export function setupHandover(
  { messenger, inbox }: MainServices,
  window: GameWindow,
  file: string | undefined,
): void {
  const take = async (path: string | undefined): Promise<void> => {
    if (path !== undefined) messenger.tell({ kind: 'incoming', incoming: await inbox.open(path) });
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
