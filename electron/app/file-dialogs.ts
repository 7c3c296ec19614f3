import { plainText } from '@shared/plain-text';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, extname, join } from 'node:path';
import * as v from 'valibot';
import { diskProblem } from '../storage/disk-problem';
import { Document } from '../storage/document';
import type { AtomicSaves } from '../storage/atomic-saves';
import type { Store } from '../storage/store';

interface Caller {
  readonly window: BrowserWindow;
  readonly signal: AbortSignal;
}

/** The system's Open and Save dialogs. Both start in the folder that either was last used in. */
export class FileDialogs {
  readonly #saves: AtomicSaves;
  readonly #last: Document<{ folder?: string }>;

  constructor({ folder, saves }: Store) {
    this.#saves = saves;
    const schema = v.object({ folder: v.optional(v.string()) });
    this.#last = new Document(folder, { name: 'dialogs', schema }, {});
  }

  /** The chosen file's path, or nothing if the player cancels. */
  async open(window: BrowserWindow): Promise<string | undefined> {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      defaultPath: this.#folder(),
      properties: ['openFile'],
    });
    return canceled ? undefined : this.#remember(filePaths[0]);
  }

  /** Asks where to save, and has `fill` write a draft of the file. Gives its name, or nothing if the player cancels. */
  async save(
    { window, signal }: Caller,
    name: string,
    filter: FileFilter,
    fill: (draft: string) => Promise<void>,
  ): Promise<string | undefined> {
    const extension = `.${filter.extensions[0]}`;
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(this.#folder(), name + extension),
      filters: [filter],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return undefined;
    // Linux's dialogs add no extension. The player has not agreed to replace a file that has one.
    const path = extname(filePath) || existsSync(filePath + extension) ? filePath : filePath + extension;
    const chosen = plainText(basename(path));
    try {
      await this.#saves.replace(this.#remember(path), signal, fill);
      return chosen;
    } catch (cause) {
      throw new Error(`Could not save “${chosen}”: ${diskProblem(cause)}.`, { cause });
    }
  }

  /** `save`, for a file that is small enough to be made whole. */
  saveData(
    caller: Caller,
    name: string,
    filter: FileFilter,
    make: () => string | Uint8Array | Promise<Uint8Array>,
  ): Promise<string | undefined> {
    return this.save(caller, name, filter, async (draft) => writeFile(draft, await make(), { flush: true }));
  }

  /** Saves the page as it prints. */
  savePdf(caller: Caller, name: string): Promise<string | undefined> {
    const print = (): Promise<Uint8Array> => caller.window.webContents.printToPDF({ pageSize: 'A4' });
    return this.saveData(caller, name, { name: 'PDF', extensions: ['pdf'] }, print);
  }

  #remember(path: string): string {
    this.#last.set({ folder: dirname(path) });
    return path;
  }

  #folder(): string {
    const { folder } = this.#last.get();
    if (folder !== undefined && existsSync(folder)) return folder;
    try {
      return app.getPath('documents');
    } catch {
      // As on Windows, when Documents has been moved to a drive that is not there.
      return homedir();
    }
  }
}
