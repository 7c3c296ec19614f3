import { createRequire } from 'node:module';
import { join } from 'node:path';
import { hasDisplay } from '../electron/launch/display';
import { provideRuntime } from './runtime/provide';

const COMMAND = join(import.meta.dirname, '../out/main/cli.cjs');

/** `npm start`: the built command, with an Electron provided for it. */
export default function start(args: string[]): void {
  const runtime = hasDisplay() ? provideRuntime() : undefined;
  if (runtime) process.env.ELECTRON_OVERRIDE_DIST_PATH = runtime.folder;
  process.argv = [process.execPath, COMMAND, ...(runtime?.flags ?? []), ...args];
  createRequire(import.meta.url)(COMMAND);
}
