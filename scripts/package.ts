import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { installPackages } from './runtime/debian';
import { provideRuntime } from './runtime/provide';

const SEVEN_ZIP = '/usr/bin/7zz';
const DPKG_DEB = '/usr/bin/dpkg-deb';

/** `npm run package`: builds the packages that this machine can, or the targets that are named. */
export default function makePackages(args: string[]): number {
  const { folder, downloaded } = provideRuntime();
  const system =
    { linux: '--linux', darwin: '--mac', win32: '--win' }[process.platform as string] ?? '--linux';
  const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js');
  const wanted = [system, ...(downloaded ? args : withoutGitHub(folder, args))];
  return (
    spawnSync(process.execPath, [builder, ...wanted, '--publish', 'never'], { stdio: 'inherit' }).status ?? 1
  );
}

/** electron-builder then has neither its own Electron nor its tools for installers, so the machine's stand in. */
function withoutGitHub(runtime: string, args: string[]): string[] {
  const targets = args.length > 0 ? args : possibleTargets();
  if (targets.includes('tar.gz')) {
    if (!existsSync(SEVEN_ZIP)) installPackages('7zip');
    process.env.ELECTRON_BUILDER_7ZIP_PATH = SEVEN_ZIP;
    process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
  }
  process.env.CUSTOM_FPM_PATH ??= join(import.meta.dirname, 'packaging/fpm.js');
  const version = readFileSync(join(runtime, 'version'), 'utf8').trim();
  return [...targets, `-c.electronDist=${runtime}`, `-c.electronVersion=${version}`];
}

function possibleTargets(): string[] {
  if (process.platform !== 'linux') return ['dir'];
  return existsSync(DPKG_DEB) ? ['tar.gz', 'deb'] : ['tar.gz'];
}
