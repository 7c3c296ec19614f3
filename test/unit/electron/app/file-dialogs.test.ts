import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { FileDialogs } from '../../../../electron/app/file-dialogs';
import { useDataFolder } from '../../../support/store';

const electron = vi.hoisted(() => ({
  app: { getPath: vi.fn() },
  dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn() },
}));
vi.mock('electron', () => electron);
const { app, dialog } = electron;

const { open, file } = useDataFolder();

beforeEach(() => {
  for (const name of ['opened', 'saved']) mkdirSync(file(name));
  app.getPath.mockReturnValue(file('documents'));
  dialog.showOpenDialog.mockResolvedValue({ filePaths: [file('opened/board.txt')] });
  dialog.showSaveDialog.mockResolvedValue({ filePath: file('saved/mine') });
});

const caller = { signal: new AbortController().signal };
const save = (dialogs) => dialogs.saveData(caller, 'Game', { extensions: ['queens'] }, () => 'moves');
const start = (shown) => shown.mock.lastCall[1].defaultPath;

test('Open and Save start where either was last used, across launches, while that folder exists', async () => {
  const dialogs = new FileDialogs(open());
  await dialogs.open();
  expect(start(dialog.showOpenDialog)).toBe(file('documents'));
  await save(dialogs);
  expect(start(dialog.showSaveDialog)).toBe(file('opened/Game.queens'));

  const later = new FileDialogs(open());
  await later.open();
  expect(start(dialog.showOpenDialog)).toBe(file('saved'));
  rmSync(file('opened'), { recursive: true });
  await later.open();
  expect(start(dialog.showOpenDialog)).toBe(file('documents'));
});

test('saving works on a system with no Documents folder', async () => {
  app.getPath.mockImplementation(() => {
    throw new Error("Failed to get 'documents' path");
  });
  expect(await save(new FileDialogs(open()))).toBe('mine.queens');
  expect(start(dialog.showSaveDialog)).toBe(join(homedir(), 'Game.queens'));
  expect(readFileSync(file('saved/mine.queens'), 'utf8')).toBe('moves');
});
