import { spawnSync } from 'node:child_process';

/** The Debian packages of what Electron links to. Ubuntu 24.04 and Debian 13 renamed the last one. */
export const LIBRARIES = 'libgtk-3-0, libnss3, libgbm1, libasound2t64 | libasound2';

/** Containers and servers lack the desktop's libraries. */
export function lacksLibraries(executable: string): boolean {
  if (process.platform !== 'linux') return false;
  const { error, stdout } = spawnSync('ldd', [executable], { encoding: 'utf8' });
  return !error && stdout.includes('not found');
}

export function howToInstall(packages: string): string {
  return `System packages are missing. On Debian or Ubuntu: sudo apt satisfy "${packages}"`;
}
