import { fail, ok, type Result } from '@shared/result';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { hasDisplay } from './display';
import { howToInstall, lacksLibraries, LIBRARIES } from './libraries';
import { findRuntime, type Runtime } from './runtime';
import { sandboxFlags } from './sandbox';

const NO_DISPLAY =
  'There is no display to open the game on. The command line needs none: try "queenside solve 8", ' +
  'or in a checkout "node out/main/cli.cjs solve 8".';

/** Opens the game's window and gives its exit code once it closes. */
export async function openGame(args: readonly string[]): Promise<Result<number>> {
  if (!hasDisplay()) return fail(NO_DISPLAY);
  const root = join(import.meta.dirname, '../..');
  // In a package this command is run by the game's own Electron, which knows where its app is.
  if (root.endsWith('.asar')) {
    return ok(await run({ folder: dirname(process.execPath), executable: process.execPath }, args));
  }
  const runtime = findRuntime();
  if (!runtime.ok) return runtime;
  if (lacksLibraries(runtime.value.executable)) return fail(howToInstall(LIBRARIES));
  return ok(await run(runtime.value, [root, ...args]));
}

async function run(runtime: Runtime, args: readonly string[]): Promise<number> {
  // This variable would start a bare Node. Editors built on Electron also leave it set in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  // An AppImage's launcher adds the switch unasked, and the player must still be told.
  const flags = args.includes('--no-sandbox') && !process.env.APPIMAGE ? [] : sandboxFlags(runtime, env);
  const game = spawn(runtime.executable, [...args, ...flags], { env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => game.kill(signal));
  const [code] = (await once(game, 'exit')) as [number | null];
  return code ?? 1;
}
