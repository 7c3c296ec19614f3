import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { App } from '../support/app';
import { startPlainly } from '../support/attach';
import { expect, test } from '../support/e2e';

const EXECUTABLE = {
  linux: 'queenside',
  win32: 'Queenside.exe',
  darwin: 'Queenside.app/Contents/MacOS/Queenside',
};

test('the packaged app plays a game, hints and counts', async ({ folder }) => {
  test.setTimeout(600_000);
  const output = join(folder, 'dist');
  execFileSync(process.execPath, ['scripts/run.js', 'package', '--dir', `-c.directories.output=${output}`]);
  const unpacked = readdirSync(output).find((name) => /unpacked$|^mac/.test(name));

  // The fuses shut out the Node inspector, so this drives the page alone.
  const game = startPlainly(join(output, unpacked, EXECUTABLE[process.platform]), [
    `--user-data-dir=${join(folder, 'data')}`,
  ]);
  try {
    const app = new App(undefined, await game.attach());
    await app.setSize(6);
    await app.click('b6');
    await app.followHints();
    await expect(app.card('Result')).toContainText('No. 1 of 4');
    await app.show('Solutions');
    await app.setSize(14);
    await expect(app.page.getByText('365,596').first()).toBeVisible();
  } finally {
    await game.stop();
  }
});
