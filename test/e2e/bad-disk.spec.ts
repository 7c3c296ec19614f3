import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runtime } from '../support/app';
import { expect, test } from '../support/e2e';

/** A data folder that cannot be made until `mend` is called. Permissions would not do, since they do not bind root. */
function blockedFolder(folder) {
  const obstacle = join(folder, 'disk');
  writeFileSync(obstacle, 'in the way');
  return { args: ['--user-data-dir', join(obstacle, 'game')], mend: () => rmSync(obstacle) };
}

test('an app that started on a disk it could not write takes the lock once it can', async ({
  launch,
  folder,
}) => {
  const { args, mend } = blockedFolder(folder);
  const app = await launch({ args });
  await app.click('c3');
  await expect(app.page.getByRole('alert')).toContainText('not being saved');
  mend();
  await expect(app.page.getByRole('alert')).toBeHidden();

  const { executable, flags } = runtime();
  const second = spawn(executable, ['.', ...flags, ...args], { timeout: 20_000, killSignal: 'SIGKILL' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await app.close();
  expect(await (await launch({ args })).squares('queen')).toEqual(['c3']);
});

test('quitting with moves that could not be saved asks first', async ({ launch, folder }) => {
  const { args, mend } = blockedFolder(folder);
  const app = await launch({ args });
  await app.click('c3');
  await expect(app.page.getByRole('alert')).toContainText('not being saved');
  const reopened = app.electron.waitForEvent('window');
  const question = await app.electron.evaluate(
    ({ app, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async ({ message, cancelId }) => {
          resolve(message);
          return { response: cancelId };
        };
        app.quit();
      }),
  );
  expect(question).toContain('could not be saved');
  await expect((await reopened).getByRole('gridcell', { name: 'c3, queen' })).toBeVisible();
  mend();
});
