import { fail, ok, type Result } from '@shared/result';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { condaRuntime } from '../../scripts/runtime/conda';
import { ensureLibraries } from '../../scripts/runtime/debian';

export interface Runtime {
  /** The unpacked Electron distribution. */
  readonly folder: string;
  readonly executable: string;
  readonly flags: readonly string[];
  /** Whether it came from the electron package's own download, which shows that GitHub is within reach. */
  readonly official?: true;
}

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

const NO_RUNTIME = `Queenside needs Electron, and could not get it. Any one of these will do:
  - let the electron package download it from GitHub (run "npx install-electron" to see why that failed);
  - set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds an unpacked Electron;
  - on Linux x64, put micromamba on the PATH, and Queenside takes Electron from conda-forge.`;

/** An Electron that can start on this machine, for the command, development, the tests and packaging. */
export function findRuntime(): Result<Runtime> {
  const found = locate();
  if (!found.ok) return found;
  const ready = ensureLibraries(found.value.executable);
  return ready.ok ? found : ready;
}

function locate(): Result<Runtime> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const runtime = runtimeIn(override);
    if (existsSync(runtime.executable)) return ok(runtime);
    return fail(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${runtime.executable}.`);
  }
  const official = officialRuntime();
  if (official) return ok({ ...official, official: true });
  const conda = condaRuntime();
  // That build comes without working GPU libraries.
  return conda.ok ? ok(runtimeIn(conda.value, '--disable-gpu')) : fail(`${NO_RUNTIME}\n${conda.error}`);
}

function officialRuntime(): Runtime | undefined {
  const installer = createRequire(import.meta.url).resolve('electron/install.js');
  const runtime = runtimeIn(join(dirname(installer), 'dist'));
  // The installer writes this file last, so a download that was cut short is not taken for a whole one.
  if (existsSync(join(dirname(installer), 'path.txt'))) return runtime;
  console.error('Downloading Electron…');
  return spawnSync(process.execPath, [installer], { stdio: 'ignore' }).status === 0 ? runtime : undefined;
}

function runtimeIn(folder: string, ...flags: string[]): Runtime {
  const executable = join(folder, EXECUTABLES[process.platform] ?? 'electron');
  // Chromium refuses to start its sandbox as root.
  return { folder, executable, flags: process.getuid?.() === 0 ? [...flags, '--no-sandbox'] : flags };
}
