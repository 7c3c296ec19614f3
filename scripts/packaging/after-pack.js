// electron-builder's hook, once an app's folder is complete: flips its fuses and adds the `queenside` command.

import { FuseV1Options as Fuse, FuseVersion } from '@electron/fuses';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FUSES = {
  version: FuseVersion.V1,
  // The command runs on the app's own Electron, as Node.
  [Fuse.RunAsNode]: true,
  [Fuse.EnableNodeOptionsEnvironmentVariable]: false,
  [Fuse.EnableNodeCliInspectArguments]: false,
  [Fuse.EnableEmbeddedAsarIntegrityValidation]: true,
  [Fuse.OnlyLoadAppFromAsar]: true,
  [Fuse.GrantFileProtocolExtraPrivileges]: false,
  // Flipping a fuse breaks the signature without which Apple silicon will not run the app.
  resetAdHocDarwinSignature: true,
};

const CLI = 'app.asar/out/main/cli.cjs';

// Electron's own way of reading the archive would print a deprecation warning.
const shellScript = (executable, resources) => `#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
ELECTRON_RUN_AS_NODE=1 exec "$here/${executable}" --no-deprecation "$here/${resources}/${CLI}" "$@"
`;

const BATCH_FILE = [
  '@echo off',
  'setlocal',
  'set ELECTRON_RUN_AS_NODE=1',
  `"%~dp0..\\Queenside.exe" --no-deprecation "%~dp0..\\resources\\${CLI.replaceAll('/', '\\')}" %*`,
  '',
].join('\r\n');

const COMMANDS = {
  linux: ['queenside', shellScript('queenside-app', 'resources')],
  darwin: ['Queenside.app/Contents/Resources/bin/queenside', shellScript('../../MacOS/Queenside', '..')],
  win32: ['bin/queenside.cmd', BATCH_FILE],
};

export default async function afterPack(context) {
  const { appOutDir, electronPlatformName: platform, packager } = context;
  const [name, script] = COMMANDS[platform];
  const command = join(appOutDir, name);
  mkdirSync(dirname(command), { recursive: true });
  // On Linux the deb's link, the desktop entry and the AppImage all lead to the executable's name, so the
  // command takes that over. On macOS it must be there before the fuses' step signs the bundle again.
  if (platform !== 'linux') writeFileSync(command, script, { mode: 0o755 });
  await packager.addElectronFuses(context, FUSES);
  if (platform !== 'linux') return;
  renameSync(command, `${command}-app`);
  writeFileSync(command, script, { mode: 0o755 });
}
