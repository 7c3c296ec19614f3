import { createServer } from 'electron-vite';
import { sandboxFlags } from '../electron/launch/sandbox';
import { provideRuntime } from './runtime/provide';

/** `npm run dev`: live reloading, on the same Electron as everything else. Arguments go to the app. */
export default async function dev(args: string[]): Promise<void> {
  const runtime = provideRuntime();
  process.env.ELECTRON_EXEC_PATH = runtime.executable;
  process.env.ELECTRON_CLI_ARGS = JSON.stringify([...runtime.flags, ...sandboxFlags(runtime), ...args]);
  await createServer({}, {});
}
