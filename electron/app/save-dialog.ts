import { plainText } from '@shared/notation/plain-text';
import { dialog, type BrowserWindow, type FileFilter } from 'electron';
import { basename } from 'node:path';
import { diskProblem } from '../storage/disk-problem';

/** Asks where to save, and has `write` do it. Gives the file's name, or nothing if the player cancels. */
export async function saveWithDialog(
  window: BrowserWindow,
  name: string,
  filter: FileFilter,
  write: (path: string) => Promise<void>,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: `${name}.${filter.extensions[0]}`,
    filters: [filter],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled) return undefined;
  const chosen = plainText(basename(filePath));
  try {
    await write(filePath);
    return chosen;
  } catch (cause) {
    throw new Error(`Could not save “${chosen}”: ${diskProblem(cause)}.`, { cause });
  }
}
