import { resolve } from 'node:path';
import { runtime } from '../support/app';
import { startPlainly } from '../support/attach';
import { expect, test } from '../support/e2e';
import { readLog } from '../support/log';

test('errors reach the log when the game starts in a folder with no package.json', async ({
  folder,
  expectPageError,
}) => {
  const game = startPlainly(runtime().executable, [resolve('.'), `--user-data-dir=${folder}`], {
    cwd: folder,
  });
  try {
    const page = await game.attach();
    await page.getByRole('tabpanel').waitFor();
    expectPageError('A mishap');
    await page.evaluate(() => console.error('A mishap'));
    await expect.poll(() => readLog(folder)).toContain('In the window: A mishap');
  } finally {
    await game.stop();
  }
});

test("the window shows the command's warning about the sandbox once ever", async ({ launch }) => {
  const env = { QUEENSIDE_SANDBOX_WARNING: 'The sandbox is off.' };
  const first = await launch({ env });
  await expect(first.page.getByRole('alert')).toContainText('The sandbox is off.');
  // The window now saves its own copy of the settings.
  await first.show('Puzzles');
  await first.close();

  const second = await launch({ env });
  await second.show('Play');
  await expect(second.page.getByRole('alert')).toHaveCount(0);
});
