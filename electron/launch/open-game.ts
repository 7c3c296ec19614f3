import { fail, ok, type Result } from '@shared/result';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { hasDisplay } from './display';
import { findRuntime } from './runtime';

const NO_DISPLAY =
  'There is no display to open the game on. The command line needs none: try "queenside solve 8", ' +
  'or in a checkout "npm run -s cli -- solve 8".';

/** Opens the game's window and gives its exit code once it closes. */
export async function openGame(args: readonly string[]): Promise<Result<number>> {
  if (!hasDisplay()) return fail(NO_DISPLAY);
  const runtime = findRuntime();
  if (!runtime.ok) return runtime;

  const { executable, flags } = runtime.value;
  const packageRoot = join(import.meta.dirname, '../..');
  // Editors built on Electron leave this variable set in their terminals, and it would start a bare Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const game = spawn(executable, [packageRoot, ...flags, ...args], { env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => game.kill(signal));
  const [code] = (await once(game, 'exit')) as [number | null];
  return ok(code ?? 1);
}
