import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { runtime } from '../support/app';
import { expect, test } from '../support/e2e';

const bounds = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

test('the game reopens with its board, history, bookmark, clock, view and window', async ({ launch }) => {
  const before = await launch();
  await before.resize(900, 650);
  await before.click('a8');
  await before.press('b');
  await before.drag('a1', 'b1', 'right');
  await before.click('e7');
  await before.button('Undo').click();
  await expect(before.page.getByRole('timer')).toHaveText(/0:0[2-9]/);
  await before.show('Puzzles');
  const place = await bounds(before);
  await before.close();

  const app = await launch();
  expect(await bounds(app)).toEqual(place);
  await expect(app.page.getByRole('tab', { selected: true })).toHaveText('Puzzles');
  await app.show('Play');
  expect(await app.seconds()).toBeGreaterThanOrEqual(2);
  expect(await app.squares('crossed')).toEqual(['a1', 'b1']);
  await app.button('Redo').click();
  expect(await app.squares('queen')).toEqual(['a8', 'e7']);
  await app.more('Return to bookmark');
  expect([await app.squares('queen'), await app.squares('crossed')]).toEqual([['a8'], []]);
});

test('a window whose screen has gone comes back on one that exists', async ({ launch, folder }) => {
  const data = {
    bounds: { x: 90_000, y: -5000, width: 900, height: 650 },
    maximised: false,
    fullScreen: false,
  };
  mkdirSync(join(folder, 'data'));
  writeFileSync(join(folder, 'data/window.json'), JSON.stringify({ queenside: 1, data }));
  const app = await launch();
  const { x, y, width } = await bounds(app);
  const area = await app.electron.evaluate(({ screen }, at) => screen.getDisplayNearestPoint(at).workArea, {
    x,
    y,
  });
  expect(x + width).toBeLessThanOrEqual(area.x + area.width);
  expect(y).toBeGreaterThanOrEqual(area.y);
});

test('a damaged game is replaced by its last good copy, and the player is told', async ({
  launch,
  folder,
}) => {
  const before = await launch();
  await before.click('c3');
  await before.close();
  const id = JSON.parse(readFileSync(join(folder, 'data/current.json'), 'utf8')).data;
  writeFileSync(join(folder, `data/games/${id}.json`), '{"queens');

  const app = await launch();
  await expect(app.page.getByRole('alert')).toContainText('The last good copy is in use');
  expect(await app.squares('queen')).toEqual(['c3']);
});

test('on a failing disk play goes on with a notice, and saving resumes', async ({ launch, folder }) => {
  writeFileSync(join(folder, 'data'), 'in the way');
  const before = await launch();
  await before.click('c3');
  await expect(before.page.getByRole('alert')).toContainText('Your game is not being saved');
  await before.click('h1');
  rmSync(join(folder, 'data'));
  await expect(before.page.getByRole('alert')).toBeHidden();
  await before.kill();
  expect(await (await launch()).squares('queen')).toEqual(['c3', 'h1']);
});

test('a killed renderer reloads into the same game', async ({ app }) => {
  await app.click('c3', 'h1');
  await expect(app.page.getByRole('timer')).not.toHaveText('0:00');
  // Playwright loses a page that has crashed, so the main process does the looking.
  const queens = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    const read = `[...document.querySelectorAll('[aria-label$=", queen"]')].map((cell) => cell.ariaLabel)`;
    for (;;) {
      const found = await webContents.executeJavaScript(read);
      if (found.length > 0) return found;
    }
  });
  expect(queens).toEqual(['c3, queen', 'h1, queen']);
});

test('a second launch hands its file to the first window and ends', async ({ app, folder }) => {
  writeFileSync(join(folder, 'mine.txt'), '2 4 1 3');
  const { executable, flags } = runtime();
  const second = spawn(executable, [process.cwd(), ...flags, `--user-data-dir=${folder}`, 'mine.txt'], {
    cwd: folder,
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await app.button('Open board').click();
  await expect(app.card('Game')).toContainText('mine.txt');
  expect(await app.squares('queen')).toEqual(['b4', 'd3', 'a2', 'c1']);
});

test('a paused game reopens paused', async ({ launch }) => {
  const before = await launch();
  await before.click('c3');
  await before.press('p');
  await before.close();
  const app = await launch();
  await app.button('Resume').click();
  expect(await app.squares('queen')).toEqual(['c3']);
});
