import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { runtime } from './app';
import { watchErrors } from './page-errors';

/** Starts Electron without the Node inspector that Playwright's launcher needs. `attach` then gives its page. */
export function startPlainly(executable, args, { flags = runtime().flags, ...options } = {}) {
  const child = spawn(executable, [...args, ...flags, '--remote-debugging-port=0'], options);
  const ended = once(child, 'exit');
  const address = new Promise((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => {
      const found = /^DevTools listening on (\S+)/.exec(line);
      if (found) resolve(found[1]);
    });
    ended.then(() => reject(new Error('The app ended before it opened.')), reject);
  });
  return {
    async attach() {
      const [context] = (await chromium.connectOverCDP(await address)).contexts();
      return watchErrors(context.pages()[0] ?? (await context.waitForEvent('page')));
    },
    stop() {
      child.kill();
      return ended;
    },
  };
}
