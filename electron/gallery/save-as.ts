import { app, dialog, type BrowserWindow } from 'electron';
import { basename, extname, join } from 'node:path';
import { diskProblem } from '../storage/disk-problem';

/** Asks where to save, and has `write` do it. Gives nothing if the player chooses no file. */
export async function saveAs<Value>(
  window: BrowserWindow,
  name: string,
  write: (path: string) => Promise<Value>,
): Promise<Value | undefined> {
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), name),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return undefined;
  return write(filePath).catch((cause: unknown) => {
    throw new Error(`${basename(filePath)} could not be saved: ${diskProblem(cause)}.`, { cause });
  });
}
