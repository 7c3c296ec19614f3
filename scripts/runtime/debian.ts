import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { howToInstall } from '../../electron/launch/libraries';

/** Installs them as root, as in a container; anyone else is told the command. `packages` is a Depends line. */
export function installPackages(packages: string): void {
  const installed = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get') && install(packages);
  if (!installed) throw new Error(howToInstall(packages));
}

function install(packages: string): boolean {
  console.error(`Installing ${packages} with apt-get…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...args: string[]): boolean =>
    spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
  return apt('update') && apt('satisfy', '-y', packages);
}
