import { plainText } from '@shared/notation/plain-text';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { existsSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { diskProblem } from '../storage/disk-problem';

/** Asks where to save, and has `write` do it. Gives the file's name, or nothing if the player cancels. */
export async function saveWithDialog(
  window: BrowserWindow,
  name: string,
  filter: FileFilter,
  write: (path: string) => Promise<void>,
): Promise<string | undefined> {
  const extension = `.${filter.extensions[0]}`;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), name + extension),
    filters: [filter],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled) return undefined;
  // Linux's dialogs add no extension. The player has not agreed to replace a file that has one.
  const path = extname(filePath) || existsSync(filePath + extension) ? filePath : filePath + extension;
  const chosen = plainText(basename(path));
  try {
    await write(path);
    return chosen;
  } catch (cause) {
    throw new Error(`Could not save “${chosen}”: ${diskProblem(cause)}.`, { cause });
  }
}
