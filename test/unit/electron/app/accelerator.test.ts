import { COMMANDS } from '@shared/commands';
import { expect, test } from 'vitest';
import { acceleratorOf } from '../../../../electron/app/accelerator';

test('the macOS menu has no key that types a character', () => {
  const keys = Object.keys(COMMANDS).flatMap((command) => acceleratorOf(command, 'darwin') ?? []);
  expect(keys).toContain('CmdOrCtrl+Z');
  expect(keys.filter((key) => !/^(CmdOrCtrl\+|F\d)/.test(key))).toEqual([]);
});

test('other menus show plain letters, and Windows its own key for Redo', () => {
  expect([acceleratorOf('restart', 'linux'), acceleratorOf('redo', 'win32')]).toEqual(['R', 'Ctrl+Y']);
});
