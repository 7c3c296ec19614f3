import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/e2e';
import { openAlgorithms } from '../support/algorithms';
import { killWorkerAt } from '../support/workers';
import { shareOneApp } from '../support/shared-app';

shareOneApp();

test('runs 4 × 4 to both solutions and to its end', async ({ app }) => {
  const view = await openAlgorithms(app);
  await app.button('Next solution').click();
  await expect(view.board).toHaveAccessibleName('Board with queens on (0,1), (1,3), (2,0) and (3,2)');
  await expect(view.litLine).toContainText('record a solution');
  await app.button('Next solution').click();
  await expect(view.narration).toContainText('solution 2');
  await app.button('Play').click();
  await view.speed.press('End');
  await expect(view.narration).toHaveText('The search is over. It found 2 solutions.');
  await expect(app.card('Playback').getByRole('definition')).toHaveText(['60', '84', '16', '2']);
  await expect(app.button('Play')).toBeVisible();
});

test('each search shows its state', async ({ app }) => {
  const view = await openAlgorithms(app, 'Scan');
  const state = app.card('State').locator('tbody tr');
  await view.goTo(6);
  await expect(view.narration).toHaveText('(2,1) shares an anti-diagonal with (1,2).');
  await expect(state).toHaveText([/row i\s*0\s*1/, /col j\s*0\s*2/, /2\s*1, clashes/, /1\s*1, clashes/]);

  await view.choose('Sets');
  await view.goTo(7);
  await expect(state).toHaveText([/c\s*0\s*2, clashes/, /r − c\s*0, clashes\s*−1/, /r \+ c\s*0\s*3\s*$/]);
  await expect(view.litLine).toHaveText('if c, r−c or r+c is taken: skip');

  await view.choose('Bitmask');
  await view.goTo(1);
  await expect(app.card('State')).toContainText('mask = 1111');
  // In binary, and then by column.
  await expect(state).toHaveText([
    /p\s*0001\s*1000/,
    /cols\s*0001\s*1000/,
    /ld\s*0010\s*0100/,
    /rd\s*0000\s*0000/,
    /free\s*1100\s*0011/,
  ]);
});

test('stepping back shows each earlier step exactly as it was', async ({ app }) => {
  await openAlgorithms(app, 'Sets');
  const shown = () => app.page.getByRole('tabpanel').ariaSnapshot();
  const seen = [];
  for (let step = 0; step < 10; step++) {
    seen.push(await shown());
    await app.button('Step').click();
  }
  expect(new Set(seen).size).toBe(10);
  for (const earlier of seen.reverse()) {
    await app.button('Back').click();
    expect(await shown()).toBe(earlier);
  }
});

test('a table row or a tree node goes to its step, and the table copies as Markdown', async ({ app }) => {
  const view = await openAlgorithms(app, 'Sets');
  await view.table.getByRole('row', { name: 'Place (1,3)' }).first().click();
  await view.expectStep(10);
  await view.tree.getByRole('treeitem', { name: '(1,2), finished: 5 squares tried, 0 solutions' }).click();
  await view.expectStep(4);
  await app.button('Copy as Markdown').click();
  await expect(app.page.getByText('Steps 1 to 4 copied.')).toBeVisible();
  expect((await app.clipboard()).split(/\r?\n/)).toEqual([
    '| Row | Action          | Check |',
    '| --- | --------------- | ----- |',
    '| 0   | Place (0,0)     | safe |',
    '| 1   | Try (1,0)       | column |',
    '| 1   | Try (1,1)       | r − c |',
    '| 1   | Place (1,2)     | safe |',
    '',
  ]);
});

test('the keyboard does it all', async ({ app }) => {
  const view = await openAlgorithms(app, 'Sets');
  await app.button('Step').focus();
  await app.press('Space', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  await view.expectStep(2);
  await app.press('n', 'n', 'Shift+N');
  await expect(view.narration).toContainText('solution 1');
  await app.press('End');
  await view.expectStep(78);

  await app.press('Home', 'Tab', 'Tab');
  await expect(view.scrubber).toBeFocused();
  await app.press('ArrowRight');
  await view.expectStep(1);

  await app.button('Copy as Markdown').focus();
  await app.press('Tab');
  await expect(view.table).toBeFocused();
  await app.press('PageDown', 'ArrowUp');
  await view.expectStep(10);

  await app.press('Shift+Tab', 'Shift+Tab');
  await expect(view.tree).toBeFocused();
  await app.press('ArrowLeft', 'ArrowLeft', 'Enter');
  await view.expectStep(3);
  await app.press('ArrowUp', 'Enter');
  await view.expectStep(1);

  await app.press('-');
  await expect(view.speed).toHaveAttribute('aria-valuetext', '1 step a second');
  await app.press('Space');
  await expect(app.button('Pause')).toBeVisible();
  await app.press('p');
  await expect(app.button('Play')).toBeVisible();
});

test('leaving pauses the search, and coming back finds the same step', async ({ app }) => {
  const view = await openAlgorithms(app, 'Bitmask', 12);
  await view.goTo(1_000_000);
  await app.show('Play');
  await app.show('Algorithms');
  await view.expectStep(1_000_000);
  await view.choose('Compare');
  await view.choose('Bitmask');
  await view.expectStep(1_000_000);

  await app.button('Play').click();
  await app.show('Play');
  await app.show('Algorithms');
  await expect(app.button('Play')).toBeVisible();
});

test('the table and the tree keep the current step in sight', async ({ app }) => {
  const view = await openAlgorithms(app, 'Scan', 12);
  await view.scrubber.press('End');
  await app.press('Shift+N');
  await expect(view.narration).toContainText('solution 14,200');
  await expect(view.table.getByRole('row', { selected: true })).toBeInViewport({ ratio: 0.9 });
  await expect(view.tree.getByRole('treeitem', { selected: true })).toBeInViewport({ ratio: 0.9 });
});

test('Try again carries on after a worker dies', async ({ app }) => {
  const view = await openAlgorithms(app);
  await killWorkerAt(app, 'indexRun');
  await app.setSize(9);
  await expect(view.narration).toContainText('The solver stopped unexpectedly');
  await app.button('Try again').click();
  await app.button('Next solution').click();
  await expect(view.narration).toContainText('solution 1');
});

test('after a click on a search, the arrow keys step through it', async ({ app }) => {
  const view = await openAlgorithms(app, 'Sets');
  await view.choose('Scan');
  await app.press('ArrowRight', 'ArrowRight');
  await view.expectStep(2);
  await expect(app.page.getByRole('radio', { name: 'Scan' })).toBeChecked();
});

test('shows nothing of a game until the player accepts the help, and claims no look-up that it skips', async ({
  app,
}) => {
  await app.setSize(4);
  await app.click('c4');
  const view = await openAlgorithms(app, 'Sets');
  await view.choose('Current game');
  await expect(app.page.getByText('counts as help')).toBeVisible();
  await expect(view.table).toBeHidden();
  await app.button('Show me').click();
  await expect(view.narration).toContainText('Press Step or Play');
  await app.press('ArrowRight');
  await expect(app.card('State')).toContainText('Skipped with no look-up');
  await app.button('Next solution').click();
  await expect(view.board).toHaveAccessibleName('Board with queens on (0,2), (1,0), (2,3) and (3,1)');
  await app.show('Play');
  await app.click('a3', 'd2', 'b1');
  await expect(app.card('Result')).toContainText('with a look at the answer');
});

test('Compare measures the quick sizes by itself, and stops on leaving', async ({ app }) => {
  const view = await openAlgorithms(app);
  await view.choose('Compare');
  const status = app.card('Measuring').getByRole('status');
  await expect(status).toContainText('11 × 11 is next');
  await app.button('Carry on').click();
  await app.show('Play');
  await app.show('Algorithms');
  await expect(app.button('Carry on')).toBeVisible();

  await app.setSize(8);
  const checks = app.card('Checks made');
  await expect(checks.getByRole('row', { name: 'Sets' })).toContainText(/looked up in the sets\s*15,720/);
  await expect(app.card('Time taken').getByRole('cell', { name: /\d [µm]?s$/ })).toHaveCount(4);
});

test('lights the step’s line in real code, and copies a whole program', async ({ app }) => {
  const view = await openAlgorithms(app, 'Scan');
  await view.choose('JavaScript');
  await app.press('ArrowRight');
  await expect(view.litLine).toHaveText('queens.push(c);');
  await expect(view.litLine).toBeInViewport();
  await app.button('Copy the code').click();
  await expect(app.page.getByText('Code copied.')).toBeVisible();
  const printed = execFileSync(process.execPath, ['-', '4'], {
    input: await app.clipboard(),
    encoding: 'utf8',
  });
  expect(printed).toBe('1 3 0 2\n2 0 3 1\n2 solutions\n');
});

test('draws the whole tree, zooms it and saves it', async ({ app, folder }) => {
  const logged = [];
  app.page.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
  const view = await openAlgorithms(app, 'Bitmask');
  const path = join(folder, 'tree.svg');
  await app.choosePath(path);
  await app.button('Save the whole tree as SVG').click();
  await expect(app.page.getByText(/^Saved as “.*\.svg”/)).toBeVisible();
  // A tree that is drawn before its box is measured must have no negative sizes.
  expect(logged).toEqual([]);
  const svg = readFileSync(path, 'utf8');
  expect(svg.match(/<title>\(/g)).toHaveLength(16);
  expect(svg).not.toContain('var(');

  await app.press('End');
  await expect(view.tree.getByRole('treeitem')).toHaveCount(17);
  const { width } = await view.tree.boundingBox();
  await app.button('Zoom in').click();
  expect((await view.tree.boundingBox()).width).toBeGreaterThan(1.2 * width);
  await app.button('Fold').click();
  await expect(view.tree.getByRole('treeitem')).toHaveCount(5);
});

test('Present shows a larger board and one panel, and zooming in shrinks the board in neither layout', async ({
  launch,
}) => {
  const app = await launch();
  await app.resize(1280, 800);
  const view = await openAlgorithms(app);
  async function sidesWhileZooming() {
    const sides = [];
    for (const zoom of [1, 1.25, 1.5, 2, 1]) {
      await app.electron.evaluate(
        ({ BrowserWindow }, zoom) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(zoom),
        zoom,
      );
      await app.page.waitForFunction((width) => Math.abs(innerWidth - width) < 2, 1280 / zoom);
      sides.push(zoom * (await view.board.evaluate((board) => board.getBoundingClientRect().width)));
    }
    expect(sides.slice(0, -1)).toEqual(sides.slice(0, -1).sort((a, b) => a - b));
    return sides;
  }
  const [usual] = await sidesWhileZooming();
  await app.button('Present').click();
  await view.choose('Tree');
  await expect(app.card('Code')).toBeHidden();
  const [large] = await sidesWhileZooming();
  expect(large).toBeGreaterThan(1.3 * usual);
});
