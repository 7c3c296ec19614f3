import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Runtime } from './runtime';

const SET_USER_ID = 0o4000;

/**
 * The switches that let Chromium start: none, unless its sandbox cannot work here. Then it says so, and adds
 * the same words to `env`, the game's environment, for the window to show.
 */
export function sandboxFlags({ folder }: Runtime, env: NodeJS.ProcessEnv = {}): string[] {
  const obstacle = process.platform === 'linux' && obstacleTo(join(folder, 'chrome-sandbox'));
  if (!obstacle) return [];
  env.QUEENSIDE_SANDBOX_WARNING = `Chromium's sandbox is off, because ${obstacle}`;
  console.error(env.QUEENSIDE_SANDBOX_WARNING);
  return ['--no-sandbox'];
}

/** The sandbox needs either user namespaces, which Ubuntu 24.04 denies, or a helper that runs as root. */
function obstacleTo(helper: string): string | undefined {
  if (process.getuid?.() === 0) return 'it cannot start as root. Play as an ordinary user to turn it on.';
  const file = statSync(helper, { throwIfNoEntry: false });
  if (file?.uid === 0 && file.mode & SET_USER_ID) return undefined;
  // Without the program `unshare` nothing is known, and the sandbox stays on.
  const { error, status } = spawnSync('unshare', ['--user', '--map-root-user', 'true']);
  if (error || status === 0) return undefined;
  const remedy = process.env.APPIMAGE
    ? 'install the deb, since an AppImage cannot have it here.'
    : `sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`;
  return `this system denies user namespaces. To turn it on: ${remedy}`;
}
