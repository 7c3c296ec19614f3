import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/e2e';
import { solves } from '../support/oracle';
import { FIRST_SOLUTIONS } from '../support/reference';
import { choose, dialog, EIGHT, leadsItsFamily, mirrored, open, pin, total } from '../support/solutions';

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

test('exports the filtered solutions, and a range', async ({ app, folder }) => {
  const path = join(folder, 'some.txt');
  const exported = async () => {
    await startExport(app, path, 'list');
    await expect(dialog(app)).toBeHidden();
    return readFileSync(path, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  };
  const exportRange = async (first, last) => {
    await app.button('Export').click();
    await choose(app, 'A range');
    await dialog(app).getByRole('textbox', { name: 'From' }).fill(first);
    await dialog(app).getByRole('textbox', { name: 'to' }).fill(last);
  };

  await open(app, 8);
  await pin(app, 'a1');
  await expect(total(app)).toHaveText('4 of 92 fit your pins');
  await app.button('Export').click();
  expect(await exported()).toEqual(EIGHT.filter((each) => each[7] === 0));

  await app.button('Clear pins').click();
  await choose(app, 'Up to symmetry');
  await exportRange('3', '5');
  expect(await exported()).toEqual(EIGHT.filter(leadsItsFamily).slice(2, 5));

  await choose(app, 'All');
  await app.setSize(14);
  await expect(total(app)).toContainText('365,596');
  await exportRange('365,596', '400,000');
  await expect(dialog(app).getByRole('alert')).toContainText(
    'The last must be a whole number from 365,596 to 365,596',
  );
  await dialog(app).getByRole('textbox', { name: 'to' }).fill('365 596');
  expect(await exported()).toEqual([mirrored(FIRST_SOLUTIONS[14])]);
});

test('leaves no trace of an export that fails, is cancelled or is cut short by quitting', async ({
  app,
  folder,
}) => {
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
