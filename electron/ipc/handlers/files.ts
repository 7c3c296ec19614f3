import { makeGameFile } from '@shared/game/game-file';
import type { fileRequests } from '@shared/requests/files';
import { valueOf } from '@shared/result';
import { clipboard, dialog } from 'electron';
import { saveWithDialog } from '../../app/file-dialogs';
import type { Services } from '../../app/services';
import { readIncoming } from '../../storage/incoming';
import { writeAtomically } from '../../storage/write-atomically';
import type { Handlers } from '../handler';

const GAME = { name: 'Queenside game', extensions: ['queens'] };
const PDF = { name: 'PDF', extensions: ['pdf'] };

export function fileHandlers({ store, searchPool }: Services): Handlers<typeof fileRequests> {
  return {
    copyText: (text) => clipboard.writeText(text),
    openFile: async (_, { window, signal }) => {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, { properties: ['openFile'] });
      return canceled ? undefined : valueOf(await readIncoming(filePaths[0], signal));
    },
    takeIn: async (content, { signal }) => valueOf(await searchPool.run('takeIn', content, { signal })),
    saveGameAs: (_, { window }) => {
      const game = store.games.current();
      if (!game) throw new Error('There is no game to save.');
      const { size } = game.puzzle;
      return saveWithDialog(window, `Queenside ${size}x${size}`, GAME, (path) =>
        writeAtomically(path, makeGameFile(game)),
      );
    },
    savePdf: (_, { window }) =>
      saveWithDialog(window, 'Queenside puzzles', PDF, async (path) =>
        writeAtomically(path, await window.webContents.printToPDF({ pageSize: 'A4' })),
      ),
    print: async (_, { window: { webContents } }) => {
      // With no printer, Electron on Linux shows no dialog and never answers.
      const printers = await webContents.getPrintersAsync();
      if (printers.length === 0) throw new Error('No printer was found. Save as PDF needs none.');
      const failure = await new Promise<string>((resolve) => {
        webContents.print({}, (printed, reason) => resolve(printed ? '' : reason));
      });
      if (failure && !/cancel/i.test(failure)) throw new Error(`Could not print: ${failure}.`);
    },
  };
}
