import { fail, ok, type Result } from '@shared/result';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

/** Containers and servers lack the desktop libraries that Electron links to. */
export function ensureLibraries(executable: string): Result<void> {
  if (process.platform !== 'linux') return ok(undefined);
  const { error, stdout } = spawnSync('ldd', [executable], { encoding: 'utf8' });
  return !error && stdout.includes('not found') ? installPackages(LIBRARIES) : ok(undefined);
}

/** Installs them as root, as in a container; anyone else is told the command. */
export function installPackages(packages: readonly string[]): Result<void> {
  const names = packages.join(' ');
  const missing = fail(`System packages are missing. On Debian or Ubuntu: sudo apt-get install ${names}`);
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return missing;

  console.error(`Installing ${names} with apt-get…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...args: string[]): boolean =>
    spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
  return apt('update') && apt('install', '-y', ...packages) ? ok(undefined) : missing;
}
