import { valueOf } from '@shared/result';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { installPackages } from '../../scripts/runtime/debian';
import { hasDisplay } from '../../electron/launch/display';
import { findRuntime } from '../../electron/launch/runtime';

/** Finds Electron and a display for `launchApp`, starting Xvfb if need be. Returns the way to clean up. */
export default async function prepareDesktop() {
  process.env.QUEENSIDE_TEST_RUNTIME = JSON.stringify(valueOf(findRuntime()));
  if (hasDisplay()) return () => {};

  if (spawnSync('Xvfb', ['-help']).error) valueOf(installPackages(['xvfb']));
  const options = ['-displayfd', '1', '-screen', '0', '3840x2160x24', '-nolisten', 'tcp', '-noreset'];
  const xvfb = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(xvfb.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  return () => {
    delete process.env.DISPLAY;
    xvfb.kill();
  };
}
