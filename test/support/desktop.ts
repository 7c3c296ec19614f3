import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { hasDisplay } from '../../electron/launch/display';
import { sandboxFlags } from '../../electron/launch/sandbox';
import { installPackages } from '../../scripts/runtime/debian';
import { provideRuntime } from '../../scripts/runtime/provide';

/** Finds Electron and a display for `launchApp`, starting Xvfb if need be. Returns the way to clean up. */
export default async function prepareDesktop() {
  const runtime = provideRuntime();
  const flags = [...runtime.flags, ...sandboxFlags(runtime)];
  process.env.QUEENSIDE_TEST_RUNTIME = JSON.stringify({ ...runtime, flags });
  if (hasDisplay()) return () => {};

  if (spawnSync('Xvfb', ['-help']).error) installPackages('xvfb');
  return startDisplay();
}

/** Gives this process a display of its own. Returns the way to close it. */
export async function startDisplay() {
  const options = ['-displayfd', '1', '-screen', '0', '3840x2160x24', '-nolisten', 'tcp', '-noreset'];
  const xvfb = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(xvfb.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  return () => {
    delete process.env.DISPLAY;
    xvfb.kill();
  };
}
