import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/e2e';
import { solves } from '../support/oracle';
import { FIRST_SOLUTIONS } from '../support/reference';
import { choose, dialog, mirrored, open, total } from '../support/solutions';
import { shareOneApp } from '../support/shared-app';

shareOneApp();

async function startExport(app, path, format) {
  await app.choosePath(path);
  await dialog(app).getByLabel('Format').selectOption(format);
  await app.button('Export…').click();
}

test('exports all of 10 × 10 at the size that it stated', async ({ app, folder }) => {
  const path = join(folder, 'ten.json');
  await open(app, 10);
  await expect(total(app)).toContainText('724');
  await app.button('Export').click();
  await expect(dialog(app).getByRole('status')).toHaveText('724 solutions in a file of 95.6 kB');
  await startExport(app, path, 'json');
  await expect(app.page.getByText('724 solutions exported.')).toBeVisible();

  const text = readFileSync(path, 'utf8');
  expect(Math.round(text.length / 100)).toBe(956);
  const boards = JSON.parse(text).map((rows) => rows.map((row) => row.indexOf('Q')));
  expect(boards.filter((board) => solves(board, { size: 10 }))).toHaveLength(724);
  expect(new Set(boards.map(String)).size).toBe(724);
});

test('Enter in a range exports it, or saves its poster', async ({ app, folder }) => {
  await open(app, 8);
  for (const [button, name, remark] of [
    ['Export', 'some.json', '3 solutions exported.'],
    ['Poster', 'some.pdf', 'Saved as “some.pdf”.'],
  ]) {
    await app.choosePath(join(folder, name));
    await app.button(button).click();
    await choose(app, 'A range');
    await dialog(app).getByLabel('to', { exact: true }).fill('3');
    await expect(dialog(app).locator('.primary')).toHaveAttribute('aria-disabled', 'false');
    await app.press('Enter');
    await expect(app.page.getByText(remark)).toBeVisible();
  }
});

test('exports from the end what its preview shows', async ({ app, folder }) => {
  const path = join(folder, 'some.txt');
  const last = mirrored(FIRST_SOLUTIONS[20]);
  await open(app, 20);
  await choose(app, 'From the end');
  await app.button('Export').click();
  await dialog(app).getByLabel('Format').selectOption('list');
  await expect.poll(() => dialog(app).locator('pre').innerText()).toContain(String(last));
  await startExport(app, path, 'list');
  await expect(app.page.getByText('100 solutions exported.')).toBeVisible();
  expect(JSON.parse(readFileSync(path, 'utf8').split('\n')[0])).toEqual(last);
});

test('leaves no trace of an export that fails, is cancelled or is cut short by quitting', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  const exports = join(folder, 'exports');
  const path = join(exports, 'precious.txt');
  await open(app, 29);
  await app.button('Export').click();
  await startExport(app, path, 'list');
  await expect(dialog(app).getByRole('alert')).toHaveText(
    'Could not save “precious.txt”: the file or its folder is missing.',
  );
  await app.button('Cancel').click();

  mkdirSync(exports);
  writeFileSync(path, 'keep me');
  for (const interrupt of [() => app.button('Cancel').click(), () => app.close()]) {
    await app.button('Export').click();
    await dialog(app).getByRole('textbox', { name: 'to' }).fill('1,000,000');
    await startExport(app, path, 'list');
    await expect(dialog(app)).toContainText(/[1-9][\d,]* written/);
    expect(readdirSync(exports)).toHaveLength(2);
    await interrupt();
    await expect.poll(() => readdirSync(exports)).toEqual(['precious.txt']);
    expect(readFileSync(path, 'utf8')).toBe('keep me');
  }
});

test('saves a poster of what is shown, as an SVG and as a PDF of one page', async ({ app, folder }) => {
  const saved = async (kind) => {
    const path = join(folder, `poster.${kind.toLowerCase()}`);
    await app.choosePath(path);
    await app.button('Poster').click();
    await dialog(app).getByRole('img', { name: 'The 12 families of 8 × 8' }).waitFor();
    await app.button(`Save as ${kind}…`).click();
    await expect(dialog(app)).toBeHidden();
    return readFileSync(path, 'latin1');
  };
  await open(app, 8);
  await choose(app, 'Families · 12');
  const svg = await saved('SVG');
  expect(svg.match(/<use /g)).toHaveLength(12);
  expect(svg).not.toContain('var(');
  const pdf = await saved('PDF');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  // A blank page has no font.
  expect(pdf).toContain('/Font');
});
