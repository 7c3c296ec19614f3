import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchApp } from '../support/app';
import { queenside } from '../support/cli';
import { expect, test } from '../support/e2e';

const HEART = ['b8-c8', 'f8-g8', 'a7-h7', 'a6-h6', 'a5-h5', 'b4-g4', 'c3-f3', 'd2-e2'];
const EDITED = 'Your puzzle';

const regionsOn = (app, grid) =>
  app.page
    .getByRole('grid', { name: grid, exact: true })
    .getByRole('gridcell')
    .evaluateAll((all) => all.map((cell) => /in the (\w+) region/.exec(cell.ariaLabel)[1]));

/** The clipboard's picture as a chat program would pass it on: a small JPEG, with none of its metadata. */
async function pastedAndShrunk(app, width) {
  const shrunk = app.page.evaluate(async (width) => {
    const { promise, resolve } = Promise.withResolvers();
    const take = (event) => {
      event.stopImmediatePropagation();
      resolve(event.clipboardData.files[0]);
    };
    window.addEventListener('paste', take, { capture: true, once: true });
    const image = await createImageBitmap(await promise, { resizeWidth: width, resizeQuality: 'high' });
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext('2d').drawImage(image, 0, 0);
    return (await (await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.6 })).bytes()).toBase64();
  }, width);
  await app.page.evaluate(() => undefined);
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste());
  return Buffer.from(await shrunk, 'base64');
}

test('a painted heart is finished, sent as a shrunken picture, and won by a friend', async ({
  app,
  folder,
}) => {
  await app.show('Puzzles');
  await app.button('Make your own').click();
  await app.page.getByRole('radio', { name: 'Pink' }).click();
  for (const stroke of HEART) {
    const [from, to] = stroke.split('-');
    await app.cell(from, EDITED).dragTo(app.cell(to, EDITED));
  }
  await app.button('Finish it for me').click();
  await expect(app.card('Verdict')).toContainText(/One solution.*The pink holds \d queens/s);
  await app.page.getByLabel('Title').fill('For Zoë <b>');
  const sent = await regionsOn(app, EDITED);
  await app.button('Copy as picture').click();
  await expect(app.page.getByText('Picture copied.')).toBeVisible();
  const picture = await pastedAndShrunk(app, 480);

  const friend = await launchApp(join(folder, 'friend'));
  try {
    await friend.pastePicture(picture);
    await friend.button('Open board').click();
    await expect.poll(() => regionsOn(friend, 'Board').catch(() => [])).toEqual(sent);
    await friend.more('Copy ID');
    await expect.poll(() => friend.clipboard()).toMatch(/^qs-/);
    const id = await friend.clipboard();
    const { completion } = JSON.parse(queenside(['check', id, '--json']).stdout);
    await friend.click(...completion.map((col, row) => `${'abcdefgh'[col]}${8 - row}`));
    await friend.button('Copy result').click();
    await expect.poll(() => friend.clipboard()).toMatch(new RegExp(`with no help.*${id}$`, 's'));
  } finally {
    await friend.close();
  }

  await app.button('Play it').click();
  await expect(app.card('Game')).toContainText('For Zoë <b>');
  await app.show('Puzzles');
  await app.page.getByLabel('Title').fill('For Max');
  await app.button('Play it').click();
  await expect(app.card('Game')).toContainText('For Max');
});

test('each number of puzzles to a page gives the pages that the preview shows', async ({ app, folder }) => {
  for (const [perPage, pages] of [
    [1, 6],
    [2, 3],
    [6, 1],
  ]) {
    const path = join(folder, `${perPage}.pdf`);
    await app.choosePath(path);
    await app.menu('print');
    await app.page.getByLabel('How many').selectOption('6');
    await app.page.getByLabel('On each page').selectOption(String(perPage));
    await app.page.getByLabel('Add the answers').uncheck();
    const preview = app.page.getByRole('img', { name: 'Preview' });
    await expect(preview.locator('figure')).toHaveCount(6);
    await expect(preview.locator('section')).toHaveCount(pages);
    await app.button('Save as PDF…').click();
    await expect(app.page.getByText(`Saved as “${perPage}.pdf”.`)).toBeVisible();
    expect(readFileSync(path, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(pages);
  }
});

test('a title can be typed while the board is being finished', async ({ app }) => {
  await app.paste('AAAABBBB\nAAAABBBB\nCCCCDDDD\nCCCCDDDD\nEEEEFFFF\nEEEEFFFF\nGGGGHHHH\nGGGGHHHH');
  await app.button('Open in editor').click();
  await app.button('Finish it for me').click();
  await app.page.getByLabel('Title').fill('Bricks');
  await expect(app.card('Verdict')).toContainText(/One solution.*It moved/s);
  await expect(app.page.getByLabel('Title')).toHaveValue('Bricks');
});
