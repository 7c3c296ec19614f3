import { app, dialog } from 'electron';
import type { Folder } from '../storage/folder';
import type { GameWindow } from './window';

/** Follows each platform's habit on closing the window, and writes what waits before the app ends. */
export function setupQuit(folder: Folder, window: GameWindow): void {
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  app.on('will-quit', (event) => {
    event.preventDefault();
    void mayQuit(folder).then((quit) => (quit ? app.exit() : window.raise()));
  });
}

async function mayQuit(folder: Folder): Promise<boolean> {
  if (await folder.flush()) return true;
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: 'Your latest moves could not be saved.',
    detail: 'Go back to see why, or to keep the game somewhere else with Save As.',
    buttons: ['Go Back', 'Quit Without Saving'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}
