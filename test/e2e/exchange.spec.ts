import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { queenside } from '../support/cli';
import { expect, test } from '../support/e2e';
import { shareOneApp } from '../support/shared-app';

shareOneApp();

const dialog = (app) => app.page.getByRole('dialog');

test("a student's pasted output opens with its conflicts shown, and the old game is kept", async ({
  app,
}) => {
  await app.click('h8');
  await app.paste('<b>Mine</b>\r\n. Q . .\r\n. . . Q\r\nQ . . .\r\n. . . Q\r\n');
  await expect(dialog(app)).toContainText('4 × 4, 4 queens, 1 conflict');
  await app.button('Open board').click();
  await expect(app.card('Conflicts')).toContainText('d3 and d1 share column d');
  await expect(app.card('Game').getByRole('heading')).toHaveText('<b>Mine</b>');
  await app.button('Go back').click();
  expect(await app.squares('queen')).toEqual(['h8']);
});

test('an ambiguous list waits for the player to choose a reading', async ({ app }) => {
  await app.paste('1 2 3 3');
  await expect(dialog(app).getByRole('radiogroup', { name: 'Reading' }).getByRole('radio')).toHaveCount(2);
  await expect(app.button('Open board')).toBeDisabled();
  await dialog(app)
    .getByRole('radio', { name: /from 1/ })
    .click();
  await app.button('Flip').click();
  await dialog(app).getByRole('radio', { name: 'Given queens' }).click();
  await app.button('Open board').click();
  await expect(app.cell('a1')).toHaveAccessibleName(/a1, queen, given/);
  expect(await app.squares('queen')).toEqual(['c4', 'c3', 'b2', 'a1']);
});

test('a UTF-16 file named at launch offers each of its boards', async ({ launch, folder }) => {
  const path = join(folder, 'all.txt');
  writeFileSync(path, `\ufeff${queenside(['solve', 9, '--format', 'boxed']).stdout}`, 'utf16le');
  const app = await launch({ args: [path] });
  await expect(dialog(app)).toContainText('of 352');
  await dialog(app)
    .getByRole('textbox', { name: /^Board/ })
    .fill('352');
  await app.press('Enter');
  await app.button('Open board').click();
  await expect(app.card('Result')).toContainText('No. 352 of 352');
});

test('a dropped file is previewed', async ({ app, folder }) => {
  const path = join(folder, 'sheet.csv');
  writeFileSync(path, ';Q;;\r\n;;;Q\r\nQ;;;\r\n;;Q;\r\n');
  const desktop = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await desktop.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await expect(dialog(app)).toContainText(/sheet\.csv.*4 × 4, 4 queens/s);
});

test('bad text, a damaged ID and a file past the limit each name the cause', async ({ app, folder }) => {
  await app.paste('.Q..\n...Q\nQ.?.\n..Q.');
  await expect(dialog(app)).toContainText('Line 3');
  await dialog(app).getByRole('textbox').fill('qs-3z4809m2gf7c8lpktuq');
  await expect(dialog(app)).toContainText('damaged');
  await app.press('Escape');
  writeFileSync(join(folder, 'huge.txt'), Buffer.alloc(17 * 2 ** 20, '.'));
  await app.choosePath(join(folder, 'huge.txt'));
  await app.menu('open');
  await expect(app.page.getByRole('alert')).toContainText('16 MB');
});

test('a letter grid is previewed as No touching, and opens as Regions or in the editor', async ({ app }) => {
  const grid = 'aabb\naccb\nacdb\naddd';
  await app.paste(grid);
  await expect(dialog(app)).toContainText(/Grid of regions.*4 regions.*Played as No touching/s);
  await dialog(app).getByRole('radio', { name: 'Regions' }).click();
  await app.button('Open board').click();
  await app.menu('copyAs');
  await dialog(app).getByRole('radio', { name: 'JSON' }).click();
  await app.button('Copy').click();
  await expect.poll(() => app.clipboard()).toContain('"kind":"regions","regions":["AABB","ACCB"');

  await app.paste(grid);
  await app.button('Open in editor').click();
  await expect(app.button('Play it')).toBeVisible();
});

test('a pipe is refused, and leaves nothing to wait for', async ({ app, folder }) => {
  test.skip(process.platform === 'win32', 'Windows has no pipes among its files.');
  const path = join(folder, 'pipe');
  execFileSync('mkfifo', [path]);
  await app.choosePath(path);
  await app.menu('open');
  await expect(app.page.getByRole('alert')).toContainText('not an ordinary file');
});

test('Save As and Open keep the history, and the command reads the file too', async ({ app, folder }) => {
  const path = join(folder, 'mine.queens');
  await app.click('a8', 'e7', 'h6');
  await app.button('Undo').click();
  await app.choosePath(path);
  await app.menu('saveAs');
  await expect(app.page.getByText('Saved as “mine.queens”.')).toBeVisible();
  expect(JSON.parse(queenside(['check', path, '--json']).stdout).queens).toEqual([
    [0, 0],
    [1, 4],
  ]);
  await app.more('Restart');
  await app.menu('open');
  await expect.poll(() => app.squares('queen')).toEqual(['a8', 'e7']);
  await app.button('Redo').click();
  expect(await app.squares('queen')).toEqual(['a8', 'e7', 'h6']);
});

test("Copy As keeps a puzzle's given queens under its ID, or leaves the puzzle out", async ({ app }) => {
  await app.paste('letting n = 6\nletting init = [[0,1],[1,3]]');
  await app.button('Open board').click();
  await expect(app.cell('b6')).toHaveAccessibleName(/given/);
  await app.click('f4');
  await app.menu('copyAs');
  await dialog(app).getByRole('radio', { name: 'FEN' }).click();
  await expect(dialog(app).getByRole('textbox')).toHaveValue(/^Puzzle \(qs-\w+\)\n1Q4/);
  await dialog(app).getByRole('checkbox').click();
  await app.button('Copy').click();
  await expect.poll(() => app.clipboard()).toBe('1Q4/3Q2/5Q/6/6/6');
});

test('Copy As writes a form, or says why the form cannot hold the board', async ({ app }) => {
  await app.setSize(4);
  await app.click('b4', 'd4');
  await app.menu('copyAs');
  await dialog(app).getByRole('radio', { name: 'List of columns' }).click();
  await expect(dialog(app)).toContainText('cannot show two queens in one row');
  await expect(app.button('Copy')).toBeDisabled();
  await dialog(app).getByRole('radio', { name: 'FEN' }).click();
  await app.button('Copy').click();
  await expect.poll(() => app.clipboard()).toBe('1Q1Q/4/4/4');
});
