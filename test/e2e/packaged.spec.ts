import { chromium } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { App, runtime } from '../support/app';
import { expect, test } from '../support/e2e';

const EXECUTABLE = {
  linux: 'queenside',
  win32: 'Queenside.exe',
  darwin: 'Queenside.app/Contents/MacOS/Queenside',
};

async function debuggerAddress(game) {
  for await (const line of createInterface(game.stderr)) {
    const address = /^DevTools listening on (\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error('The packaged app ended before it opened.');
}

test('the packaged app plays a game, hints and counts', async ({ folder }) => {
  test.setTimeout(600_000);
  const output = join(folder, 'dist');
  execFileSync(process.execPath, ['out/main/package.cjs', '--dir', `-c.directories.output=${output}`]);
  const unpacked = readdirSync(output).find((name) => /unpacked$|^mac/.test(name));

  // The fuses shut out the Node inspector that Playwright's own launcher needs, so this drives the page alone.
  const args = [...runtime().flags, `--user-data-dir=${join(folder, 'data')}`, '--remote-debugging-port=0'];
  const game = spawn(join(output, unpacked, EXECUTABLE[process.platform]), args);
  const ended = once(game, 'exit');
  try {
    const [context] = (await chromium.connectOverCDP(await debuggerAddress(game))).contexts();
    game.stderr.resume();
    const app = new App(undefined, context.pages()[0] ?? (await context.waitForEvent('page')));
    await app.setSize(6);
    await app.click('b6');
    await app.followHints();
    await expect(app.card('Result')).toContainText('No. 1 of 4');
    await app.show('Solutions');
    await app.setSize(14);
    await expect(app.page.getByText('365,596').first()).toBeVisible();
  } finally {
    game.kill();
    await ended;
  }
});
