import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { installPackages } from './runtime/debian';
import { provideRuntime } from './runtime/provide';

const SEVEN_ZIP = '/usr/bin/7zz';

/** `npm run package`: builds the packages that this machine can. Arguments go to electron-builder. */
export default function makePackages(args: string[]): number {
  const { folder, downloaded } = provideRuntime();
  if (!downloaded) {
    // Without GitHub, electron-builder has neither its own Electron nor its tools for installers.
    if (args.length === 0)
      args.push(...(process.platform === 'linux' ? ['--linux', 'dir', 'tar.gz'] : ['--dir']));
    if (args.includes('tar.gz')) {
      if (!existsSync(SEVEN_ZIP)) installPackages('7zip');
      process.env.ELECTRON_BUILDER_7ZIP_PATH = SEVEN_ZIP;
      process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
    }
    const version = readFileSync(join(folder, 'version'), 'utf8').trim();
    args.push(`-c.electronDist=${folder}`, `-c.electronVersion=${version}`);
  }
  const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js');
  return (
    spawnSync(process.execPath, [builder, ...args, '--publish', 'never'], { stdio: 'inherit' }).status ?? 1
  );
}
