import { makeGameFile } from '@shared/exchange/game-file';
import type { fileRequests } from '@shared/requests/files';
import { valueOf } from '@shared/result';
import { clipboard } from 'electron';
import type { MainServices } from '../../app/services';
import type { Handlers } from '../handler';

const GAME = { name: 'Queenside game', extensions: ['queens'] };

export function fileHandlers({
  store,
  dialogs,
  inbox,
  workers,
}: MainServices): Handlers<typeof fileRequests> {
  return {
    copyText: (text) => clipboard.writeText(text),
    // Electron 41 and 45 share no way to write a picture's bytes to the clipboard.
    copyPictureAt: ({ x, y }, { window: { webContents } }) => {
      const zoom = webContents.getZoomFactor();
      webContents.copyImageAt(Math.round(x * zoom), Math.round(y * zoom));
    },
    openFile: async (_, { window, signal }) => {
      const path = await dialogs.open(window);
      return path === undefined ? undefined : valueOf(await inbox.open(path, signal));
    },
    holdFile: ({ name, bytes }) => inbox.hold(name, bytes),
    takeIn: async (input, call) => {
      const content = typeof input === 'string' ? input : inbox.take(input.ticket);
      const taken = await workers.run('takeIn', content, call);
      // Opening the board grades it. Starting that worker any sooner would slow the reading.
      workers.warm('assess');
      return taken;
    },
    saveGameAs: (_, call) => {
      const game = store.games.current();
      if (!game) throw new Error('There is no game to save.');
      const { size } = game.puzzle;
      return dialogs.saveData(call, `Queenside ${size}x${size}`, GAME, () => makeGameFile(game));
    },
    savePdf: (_, call) => dialogs.savePdf(call, 'Queenside puzzles'),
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
