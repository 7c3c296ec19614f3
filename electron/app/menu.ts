import { COMMANDS, type Command } from '@shared/commands';
import { VIEWS } from '@shared/stored/preferences';
import { Menu, webContents, type MenuItemConstructorOptions as Item } from 'electron';
import type { Messenger } from './messenger';
import { acceleratorOf } from './accelerator';
import { showLog } from './log';
import type { GameWindow } from './window';

const SEPARATOR: Item = { type: 'separator' };

/** Before the app is ready, this saves Electron building a menu that would only be replaced. */
export function skipDefaultMenu(): void {
  Menu.setApplicationMenu(null);
}

export function setupMenu(messenger: Messenger, window: GameWindow): void {
  const mac = process.platform === 'darwin';
  const only = (wanted: boolean, ...items: Item[]): Item[] => (wanted ? items : []);

  const item = (command: Command): Item => ({
    id: command,
    label: COMMANDS[command].label,
    accelerator: acceleratorOf(command, process.platform),
    // The page handles the keys, since only it knows when the player is typing.
    registerAccelerator: false,
    click: () => {
      // Text fields have their own history, and the page leaves the game alone while one has the focus.
      if (command === 'undo' || command === 'redo') webContents.getFocusedWebContents()?.[command]();
      window.raise();
      messenger.tell({ kind: 'command', command });
    },
  });
  const group = (...commands: Command[]): Item[] => [...commands.map(item), SEPARATOR];
  const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));

  const template: Item[] = [
    ...only(mac, {
      role: 'appMenu',
      submenu: [
        ...group('about'),
        ...group('settings'),
        ...roles('services', 'hide', 'hideOthers', 'unhide'),
        SEPARATOR,
        { role: 'quit' },
      ],
    }),
    {
      label: '&File',
      submenu: [
        ...group('newGame', 'open', 'importText', 'saveAs'),
        ...group('print'),
        ...group('backUp', 'restore'),
        ...only(!mac, ...group('settings')),
        mac ? { role: 'close' } : { role: 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        ...group('undo', 'redo'),
        ...roles('cut', 'copy'),
        item('copyAs'),
        ...roles('paste', 'selectAll'),
      ],
    },
    {
      label: '&Game',
      submenu: [
        ...group('hint', 'check', 'showSolution'),
        ...group('keepPencil', 'failPencil'),
        ...group('bookmark', 'returnToBookmark', 'restart'),
        item('pause'),
        item('mute'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...group(...VIEWS),
        ...roles('resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'),
        // The role's own key is Plus, which needs Shift on most keyboards.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        ...only(import.meta.env.DEV, { role: 'toggleDevTools' }),
      ],
    },
    ...only(mac, { role: 'windowMenu' }),
    {
      role: 'help',
      label: '&Help',
      submenu: [
        ...group('help', 'shortcuts'),
        { id: 'log', label: 'Open the Log', click: () => void showLog() },
        ...only(!mac, item('about')),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
