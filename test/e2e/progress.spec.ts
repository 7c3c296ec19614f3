import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { sharedConfig } from '../../scripts/build/shared-config.js';
import { launchApp } from '../support/app';
import { expect, test } from '../support/e2e';

/** The game's own code needs Vite's loader, which Playwright lacks. */
let writePast;
test.beforeAll(async () => {
  ({ writePast } = (
    await runnerImport(join(import.meta.dirname, '../support/data-folder.ts'), sharedConfig)
  ).module);
});

test('by keys alone, Progress leads to a review, its moments, a second try and practice', async ({
  launch,
  folder,
}) => {
  writePast(folder);
  const app = await launch();
  await app.show('Puzzles');
  await app.button('Your progress').press('Enter');
  await expect(app.page.getByText('Two into two has cost you most in your last 6 puzzles')).toBeVisible();
  await expect(app.card('Hard times').getByRole('img')).toHaveCount(6);
  await expect(app.card('History').getByRole('button').first()).toBeFocused();
  await app.press('Enter');

  await expect(app.card('Moments')).toContainText(
    'You looked at this board for 1:11. The easiest step was Two into two.',
  );
  const replay = app.page.getByRole('slider', { name: 'Replay' });
  await expect(replay).toBeFocused();
  await app.press('Home', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  await expect(replay).toHaveAttribute('aria-valuetext', /change 1 of/);
  await app.press('End', 'ArrowDown', 'ArrowDown');
  await app.button('Try it from here').press('Enter');
  await expect(app.card('Game')).toContainText('Second try');
  expect(await app.squares('queen')).toHaveLength(5);
  await app.followHints();
  await app.button('Back to the review').press('Enter');
  await expect(app.card('Review')).toContainText('all on your own');
  await app.button('Practise Two into two').press('Enter');
  await expect(app.card('Practice')).toContainText('Two into two');
});

test('a restore that is killed loses nothing, and can be run again', async ({ launch, folder }) => {
  const backup = join(folder, 'Mine.queenside');
  writePast(join(folder, 'old'), 300);
  const old = await launchApp(join(folder, 'old'));
  await old.choosePath(backup);
  await old.menu('backUp');
  await expect(old.page.getByText('Saved as “Mine.queenside”.')).toBeVisible();
  await old.close();

  const choose = async (app, path) => {
    await app.choosePath(path);
    await app.menu('restore');
  };
  const killed = await launch();
  await killed.click('d4');
  await choose(killed, backup);
  await expect(killed.page.getByRole('dialog')).toContainText('306 games and 6 wins');
  await killed.button('Restore').click();
  const stored = () =>
    readdirSync(join(folder, 'data/games')).filter((name) => name.endsWith('.json')).length;
  await expect.poll(stored, { intervals: [5] }).toBeGreaterThan(5);
  await killed.kill();

  const app = await launch();
  expect(await app.squares('queen')).toEqual(['d4']);
  await app.show('Puzzles');
  writeFileSync(join(folder, 'list.txt'), '2 4 1 3');
  await choose(app, join(folder, 'list.txt'));
  await expect(app.page.getByRole('dialog')).toContainText('it is not a Queenside backup');
  await app.button('Cancel').click();
  await choose(app, backup);
  await app.button('Restore').click();
  await expect(app.button('Show more (298)')).toBeVisible();
  await app.button('Your progress').click();
  await expect(app.card('Records')).toContainText('No touching · 7 × 7 · Hard');
  await expect(app.page.getByRole('alert')).toHaveCount(0);
});
