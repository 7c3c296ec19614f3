import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findings } from '../support/access';
import { expect, test } from '../support/e2e';
import { drawPicture, jpegOf, pngOf, SAMPLE } from '../support/pictures';

const dialog = (app) => app.page.getByRole('dialog');
const READ = 'The board as read';

test('a pasted screenshot is previewed, mended by keyboard and opened in its colours', async ({ app }) => {
  // The queen on e6 is right. The square e3 is painted in its neighbour's colour.
  const rows = SAMPLE.with(3, 'DEFFFC');
  await app.pastePicture(pngOf(drawPicture({ rows, marks: ['xx..Q'] })), '\n');
  await expect(app.cell('e3', READ)).toHaveAccessibleName('e3, empty, in the red region');
  expect(await findings(app.page)).toEqual([]);

  await app.cell('a6', READ).press('Enter');
  await app.press('Enter');
  await dialog(app).getByRole('radio', { name: 'Its region' }).check();
  await app.cell('e3', READ).press('Enter');
  await app.press('Enter');
  await expect(app.cell('e3', READ)).toHaveAccessibleName('e3, empty, in the blue region');
  await expect(dialog(app)).toContainText('This puzzle has one solution.');

  await app.button('Open board').click();
  await expect(app.cell('e6')).toHaveAccessibleName('e6, queen, in the orange region');
  expect(await app.squares('crossed')).toEqual(['b6']);
  await app.press('h');
  await expect(app.card('Hint')).toBeVisible();
});

test('a file without a board says so, and the next starts without its marks', async ({ app, folder }) => {
  const path = join(folder, 'today.jpg');
  writeFileSync(path, jpegOf(drawPicture({ rows: SAMPLE, margins: [20, 20, 20, -60] })));
  await app.choosePath(path);
  await app.menu('open');
  await expect(dialog(app)).toContainText('cut off');

  writeFileSync(path, jpegOf(drawPicture({ rows: SAMPLE, marks: ['x...Q'] })));
  await app.button('Choose a file…').click();
  await app.button('Start without marks').click();
  await expect(app.cell('e6')).toHaveAccessibleName('e6, empty, in the orange region');
});

test('our own screen reads back as the game that it shows, in both themes', async ({ app }) => {
  const cells = (grid) =>
    app.page
      .getByRole('grid', { name: grid, exact: true })
      .getByRole('gridcell')
      .evaluateAll((all) => all.map((cell) => cell.ariaLabel.replace(', attacked', '')));
  const pieces = {
    size: 6,
    queens: [[0, 4]],
    given: [[0, 4]],
    blocked: [
      [3, 1],
      [5, 5],
    ],
  };
  for (const board of [{ ...pieces, kind: 'no-touching', regions: SAMPLE }, pieces]) {
    await app.paste(JSON.stringify(board));
    await app.button('Open board').click();
    await expect(app.cell('e6')).toHaveAccessibleName(/given/);
    await app.click('b5');
    await app.cell('c1').click({ button: 'right' });
    await app.page.mouse.move(0, 0);
    for (const theme of ['light', 'dark']) {
      await app.setSystemTheme(theme);
      await app.pastePicture(await app.page.screenshot());
      await app.cell('a1', READ).waitFor();
      expect(await cells(READ)).toEqual(await cells('Board'));
      await app.press('Escape');
    }
  }
});
