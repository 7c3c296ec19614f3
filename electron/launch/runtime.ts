import { fail, ok, type Result } from '@shared/result';
import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export interface Runtime {
  /** The unpacked Electron distribution. */
  readonly folder: string;
  readonly executable: string;
}

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

/** The installer prints a network's error as "fetch failed", so this makes `fetch` throw its first cause instead. */
const SHOW_CAUSES =
  'data:text/javascript,const { fetch } = globalThis; ' +
  'const unwrap = (error) => { while (error.cause) error = error.cause; throw error; }; ' +
  'globalThis.fetch = (...args) => fetch(...args).catch(unwrap);';

export function runtimeIn(folder: string): Runtime {
  return { folder, executable: join(folder, EXECUTABLES[process.platform] ?? 'electron') };
}

/** The Electron that the user names, or else the one that the electron package downloads on first use. */
export function findRuntime(): Result<Runtime> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override) return downloadedRuntime(createRequire(import.meta.url).resolve('electron/install.js'));
  const runtime = runtimeIn(override);
  if (existsSync(runtime.executable)) return ok(runtime);
  return fail(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${runtime.executable}.`);
}

export function downloadedRuntime(installer: string): Result<Runtime> {
  const home = dirname(installer);
  const runtime = runtimeIn(join(home, 'dist'));
  // The installer writes this file last, so a download that was cut short is not taken for a whole one.
  if (existsSync(join(home, 'path.txt')) && existsSync(runtime.executable)) return ok(runtime);

  if (!isWritable(home)) {
    return fail(
      `Electron has yet to be downloaded, and you have no permission to write to ${home}. ` +
        `Run this once: sudo "${process.execPath}" "${installer}"`,
    );
  }
  console.error('Downloading Electron…');
  const args = ['--import', SHOW_CAUSES, installer];
  // Without this variable the installer ignores HTTPS_PROXY.
  const env = { ...process.env, ELECTRON_GET_USE_PROXY: '1' };
  const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  if (status === 0) return ok(runtime);
  const cause = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr.trim();
  return fail(
    `Electron could not be downloaded from GitHub (${cause}). The next start tries again. ` +
      'Behind a proxy, set HTTPS_PROXY. Or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds an unpacked Electron.',
  );
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
