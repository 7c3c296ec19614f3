import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DESIGNS } from '../../shared/design/design';
import { queenside } from '../support/cli';
import { expect, test } from '../support/e2e';

const today = () => new Date().toLocaleDateString('sv');

async function startPuzzle(app, level, kind = 'Classic') {
  await app.show('Puzzles');
  await app.page.getByRole('radio', { name: new RegExp(`^${kind}`) }).click();
  await app.page.getByRole('radio', { name: level }).click();
  await app.button('New puzzle').click();
  await expect(app.card('Game')).toContainText(`${kind} · 8 × 8 · ${level}`);
}

async function copiedId(app) {
  await app.more('Copy ID');
  await expect(app.page.getByText('Puzzle ID copied.')).toBeVisible();
  return app.clipboard();
}

/** Wins unaided, as far as the app knows. */
async function solve(app) {
  const { size, completion, queens } = JSON.parse(queenside(['check', await copiedId(app), '--json']).stdout);
  const missing = [...completion.entries()].filter(([row]) => !queens.some(([given]) => given === row));
  await app.click(...missing.map(([row, col]) => `${String.fromCharCode(97 + col)}${size - row}`));
}

for (const [kind, level] of [
  ['Classic', 'Expert'],
  ['Regions', 'Medium'],
  ['No touching', 'Hard'],
]) {
  test(`hints alone solve a new ${level} ${kind} puzzle, and the win counts as helped`, async ({ app }) => {
    await startPuzzle(app, level, kind);
    await app.followHints();
    await expect(app.card('Result')).toContainText(/with \d+ hints.*It needed/s);
    await expect(app.card('Result')).not.toContainText('Last square');
    await app.show('Puzzles');
    await app.button('Your progress').click();
    await expect(app.page.getByRole('radio', { name: 'With help' })).toBeChecked();
    await expect(app.page.getByRole('rowheader')).toHaveText(`${kind} · 8 × 8 · ${level}`);
  });
}

test('a gap in the album keeps its title until the win reveals it, at once with reduced motion', async ({
  app,
}) => {
  const { title } = DESIGNS[1];
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await app.show('Puzzles');
  await app.button('All pictures').click();
  await app.page.getByRole('radio', { name: 'Hard' }).click();
  expect(await app.page.content()).not.toContain(title);
  await app.press('Tab', 'ArrowDown', 'ArrowRight', 'ArrowUp', 'Enter');
  await expect(app.card('Game')).toContainText('Hard');
  expect(await app.page.content()).not.toContain(title);
  await solve(app);
  await expect(app.page.locator('svg text', { hasText: title })).toBeVisible();
  expect(await app.page.evaluate(() => document.getAnimations().length)).toBe(0);
  await app.button(`In your album: ${title}`).click();
  await expect(app.page.getByRole('button', { name: `Play ${title},` })).toBeVisible();
});

test('a hint names its technique, takes three presses, and makes all its crosses as one undo step', async ({
  app,
}) => {
  await app.paste('AAABBB\nAABBBC\nAABBCC\nAABDCC\nEEDDFF\nEEDDFF');
  await app.button('Open board').click();
  await app.card('Game').getByText('Hard').waitFor();
  await app.press('h');
  await expect(app.card('Hint')).toContainText(/Two into two.*Look at the \w+ and \w+ regions/s);
  await app.press('h');
  await expect(app.card('Hint')).toContainText('all lie within rows 1 and 2');
  expect(await app.squares('crossed')).toEqual([]);
  await app.button('Cross them out').click();
  await expect.poll(() => app.squares('crossed')).toEqual(['c2', 'd2', 'c1', 'd1']);
  await app.button('Undo').click();
  expect(await app.squares('crossed')).toEqual([]);
});

test("today's puzzle is the command's, and only a win on the day starts a streak", async ({ app }) => {
  await app.show('Puzzles');
  await app.button('Calendar').click();
  await app.page.locator('[aria-current="date"]').focus();
  await app.press('ArrowLeft');
  await app.press('Enter');
  await solve(app);
  await app.button('More puzzles').click();
  await app.button('Your progress').click();
  await expect(app.card('History')).toContainText('1 puzzle won');
  await app.button('Back to Puzzles').click();
  await expect(app.card('Daily puzzles')).toContainText('Start a streak');

  await app.page.getByText('Puzzle ID copied.').waitFor({ state: 'hidden' });
  await app.button('Play: Challenge').click();
  expect(await copiedId(app)).toBe(JSON.parse(queenside(['puzzle', '--daily', today(), '--json']).stdout).id);
  await solve(app);
  await expect(app.card('Result')).toContainText(/all on your own.*A streak of 1 day/s);
  await app.button('Copy result').click();
  await expect
    .poll(() => app.clipboard())
    .toMatch(/^Queenside Challenge, .*with no help(\n\p{Emoji_Presentation}+)?$/su);
  await app.show('Puzzles');
  await expect(app.card('Daily puzzles')).toContainText('1 day streak');

  // The calendar opens on the warm-up, and shows a day that the other puzzle has won.
  await app.button('Calendar').click();
  await expect(app.page.getByRole('radio', { name: 'Warm-up' })).toBeChecked();
  const day = app.page.locator('[aria-current="date"]');
  await expect(day).toHaveAccessibleName(/, the other puzzle won on the day$/);
  await expect(day).toHaveClass(/primary/);
  await app.page.getByRole('radio', { name: 'Challenge' }).click();
  await expect(day).toHaveAccessibleName(/, won on the day$/);
});

test('choices in Print leave those of New puzzle alone', async ({ app }) => {
  await app.show('Puzzles');
  await app.menu('print');
  const choice = (parent, name) => parent.getByRole('radio', { name });
  for (const name of [/^No touching/, 'Hard']) await choice(app.page.getByRole('dialog'), name).check();
  await app.press('Escape');
  for (const name of [/^Regions/, 'Easy']) await expect(choice(app.card('New puzzle'), name)).toBeChecked();
});

test('the clock stops while paused, hidden, asleep or in another view', async ({ app }) => {
  const tell = (what) =>
    app.electron.evaluate(({ BrowserWindow, powerMonitor }, what) => {
      if (what === 'hide' || what === 'show') BrowserWindow.getAllWindows()[0][what]();
      else powerMonitor.emit(what);
    }, what);
  const breaks = [
    [() => app.press('p'), () => app.press('p')],
    [() => tell('hide'), () => tell('show')],
    [() => tell('suspend'), () => tell('resume')],
    [() => app.show('Puzzles'), () => app.show('Play')],
  ];
  const { clock } = app.page;
  await clock.install();
  await startPuzzle(app, 'Easy');
  await clock.pauseAt(Date.now() + 60_000);
  for (const [stop, start] of breaks) {
    const before = await app.seconds();
    await stop();
    // A gap of ten seconds would be dropped anyway, as sleep.
    await clock.runFor(8000);
    await start();
    await expect.poll(() => clock.runFor(500).then(() => app.seconds())).toBeGreaterThan(before);
    expect((await app.seconds()) - before).toBeLessThan(4);
  }
  await app.press('p');
  await expect(app.page.getByRole('grid')).toBeHidden();
});

test('unfinished games wait in Puzzles, and one removed by mistake can be put back', async ({ app }) => {
  await app.click('d4');
  await app.setSize(9);
  await app.setSize(10);
  await app.show('Puzzles');
  await expect(app.card('Unfinished games').getByRole('listitem')).toHaveCount(1);
  await app.page.getByRole('button', { name: /^Remove Free play, \d+ × \d+, 1 of/ }).click();
  await app.page.getByRole('button', { name: /^Put back Free play/ }).click();
  await app
    .card('Unfinished games')
    .getByRole('button', { name: /^Free play.*1 of 8/ })
    .click();
  await expect(app.cell('d4')).toHaveAccessibleName('d4, queen');
});

test('the editor tells none, one and several apart, and its puzzle can be played', async ({ app }) => {
  await app.show('Puzzles');
  await app.button('Make your own').click();
  await app.page.getByRole('radio', { name: 'Classic' }).click();
  await app.setSize(6);
  await expect(app.card('Verdict')).toContainText('4 solutions');
  await app.cell('a6', 'Your puzzle').click();
  await expect(app.card('Verdict')).toContainText('No solution');
  await app.button('Play it').click();
  await expect(app.card('Game')).toContainText('6 × 6 · No solution');

  await app.show('Puzzles');
  await app.cell('a6', 'Your puzzle').click();
  await app.button('Finish it for me').click();
  await expect(app.card('Verdict')).toContainText('One solution');
  await app.press('ControlOrMeta+z');
  await expect(app.card('Verdict')).toContainText('4 solutions');
  await app.button('Redo').click();
  const blocked = await app.squares('blocked', 'Your puzzle');
  await app.button('Play it').click();
  await expect.poll(() => app.squares('blocked')).toEqual(blocked);
});

test('the journey is offered on the first run, plays through a chapter, and is not offered again', async ({
  app,
}) => {
  await app.button('Start the journey').click();
  await expect(app.card('Lesson')).toContainText('Queens see a long way');
  for (const number of [1, 2, 3, 4, 5, 6, 7, 8]) {
    await expect(app.card('Game')).toContainText(`Journey, no. ${number}`);
    await expect(app.page.getByRole('timer')).toHaveCount(number > 3 ? 1 : 0);
    await app.followHints();
    if (number < 8) await app.button('Next puzzle').click();
  }
  await expect(app.card('Result')).toContainText('Chapter 1 complete');
  await app.button('Next chapter').click();
  await expect(app.card('Lesson')).toContainText('A queen for each colour');
  await app.show('Puzzles');
  await expect(app.card('Journey')).toContainText('8 of 96');
  await app.button('All chapters').click();
  await expect(app.button('Continue: Lesson, no. 9')).toBeFocused();
  await app.button('Puzzle, no. 96').click();
  await expect(app.card('Chapter')).toContainText('Linked pairs');
  await app.more('Free play');
  await expect(app.card('Welcome')).toBeHidden();
});

test('the welcome stays until the board is won', async ({ app }) => {
  await app.setSize(4);
  await app.click('b4', 'd3', 'a2');
  await expect(app.card('Welcome')).toBeVisible();
  await app.click('c1');
  await expect(app.card('Result')).toBeVisible();
  await app.setSize(5);
  await expect(app.card('Welcome')).toBeHidden();
});

test('a lesson is played by keyboard, answers a wrong move, and ends with what was learnt', async ({
  app,
}) => {
  await app.click('a1');
  await app.show('Puzzles');
  await app.button('All chapters').click();
  await app.button('Lesson, no. 2').click();
  const spoken = app.page.locator('[aria-live]').getByRole('region', { name: 'Lesson' });
  await expect(spoken).toContainText('Go to d3 and e3.');
  await expect(app.card('Previous game')).toBeHidden();
  await app.press('ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(spoken).toContainText('a queen on d3 leaves no square for the queen in row 2');
  await app.press('Enter', 'x', 'ArrowRight', 'x');
  await expect(spoken).toContainText('Only one square is left for the queen in row 3');
  await app.press('ArrowLeft', 'ArrowLeft', 'Enter');
  await expect(spoken).toContainText('on your own');
  await app.click('e2', 'd5', 'b1');
  await expect(app.card('Result')).toContainText('Cross out what cannot hold a queen');
});

test('a hint leads to its technique, and practice leads back to the game', async ({ app }) => {
  await app.show('Puzzles');
  await app.button('All chapters').click();
  await app.button('Lesson, no. 57').click();
  await app.cell('a5').click({ button: 'right' });
  await app.press('h', 'h');
  await app.button('Practise this').click();
  await expect(app.card('Technique')).toContainText('Two into two');
  await expect(app.card('Example')).toContainText('Their two queens');
  await app.button('Practise on a fresh board').click();
  await expect(app.card('Game')).toContainText('No touching · 7 × 7 · Hard');
  await app.button('Back to your game').click();
  await expect(app.card('Game')).toContainText('Journey, no. 57');
  expect(await app.squares('crossed')).toEqual(['a5']);
});

test('seven puzzles make a PDF of two pages and a page of answers', async ({ app, folder }) => {
  const path = join(folder, 'sheet.pdf');
  await app.choosePath(path);
  await app.menu('print');
  await app.page.getByLabel('How many').selectOption('7');
  await app.button('Save as PDF…').click();
  await expect(app.page.getByText('Saved as “sheet.pdf”.')).toBeVisible();
  expect(readFileSync(path, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
});

test('Show a solution wins nothing, and after Undo the clock runs on', async ({ app }) => {
  await app.show('Puzzles');
  await app.button('Play: Warm-up').click();
  await app.more('Show a solution');
  await expect(app.card('Result')).toContainText('A solution');
  await app.show('Puzzles');
  await app.button('Your progress').click();
  await expect(app.card('Records')).toContainText('No wins on your own');
  await app.button('Back to Puzzles').click();
  await expect(app.card('Daily puzzles')).toContainText('Start a streak');
  await app.show('Play');
  await app.button('Undo').click();
  const before = await app.seconds();
  await expect.poll(() => app.seconds()).toBeGreaterThan(before);
});

test('a puzzle with a hint but no move is kept, and its ID leads back to the same helped game', async ({
  app,
}) => {
  await startPuzzle(app, 'Easy');
  const id = await copiedId(app);
  await app.press('h');
  await app.card('Hint').waitFor();
  await app.more('Free play');
  await app.paste(id);
  await app.button('Open board').click();
  await solve(app);
  await expect(app.card('Result')).toContainText('with 1 hint');
});

test('a solved board that is pasted in sets no record', async ({ app }) => {
  await app.paste('2 4 1 3');
  await app.page.getByRole('radio', { name: 'Given queens' }).click();
  await app.button('Open board').click();
  await expect(app.card('Result')).toContainText('Every row has its queen');
  await app.show('Puzzles');
  await app.button('Your progress').click();
  await expect(app.card('Records')).toContainText('No wins on your own');
  await app.button('Back to Puzzles').click();
  await expect(app.card('Unfinished games')).toContainText('wait for you here');
});

test('a paused daily that is saved with its answer is won with help, and Escape cannot blank the PDF', async ({
  app,
  folder,
}) => {
  const path = join(folder, 'daily.pdf');
  await app.button('Today’s warm-up').click();
  await app.card('Game').getByText('Warm-up').waitFor();
  await app.press('p');
  // The Save dialog answers only once the player has pressed Escape.
  await app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = () =>
      new Promise((resolve) => (globalThis.answer = () => resolve({ canceled: false, filePath })));
  }, path);
  await app.menu('print');
  await app.page.getByLabel('Add the answers').check();
  await app.button('Save as PDF…').click();
  await expect.poll(() => app.electron.evaluate(() => 'answer' in globalThis)).toBe(true);
  await app.press('Escape');
  await app.electron.evaluate(() => globalThis.answer());
  await expect(app.page.getByText('Saved as “daily.pdf”.')).toBeVisible();
  expect(readFileSync(path, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  await app.button('Resume').click();
  await solve(app);
  await expect(app.card('Result')).toContainText('with a look at the answer');
});

test('regions are painted by dragging and played, and More puzzles then leads past the editor', async ({
  app,
}) => {
  await app.show('Puzzles');
  await app.button('Make your own').click();
  await app.page.getByRole('radio', { name: 'No touching' }).click();
  await app.setSize(4);
  const strokes = { Yellow: ['a4', 'd4'], Blue: ['a3', 'd3'], Green: ['a2', 'd2'], Orange: ['a1', 'd1'] };
  for (const [colour, [from, to]] of Object.entries(strokes)) {
    await expect(app.card('Verdict')).toContainText('This board needs 4 regions');
    await app.page.getByRole('radio', { name: colour }).click();
    await app.cell(from, 'Your puzzle').dragTo(app.cell(to, 'Your puzzle'));
  }
  await expect(app.card('Verdict')).toContainText('2 solutions');
  await app.page.getByRole('radio', { name: 'Yellow' }).click();
  await app.cell('a3', 'Your puzzle').click();
  await expect(app.card('Verdict')).toContainText('One solution');

  await app.button('Play it').dblclick();
  await expect(app.cell('a3')).toHaveAccessibleName('a3, empty, in the yellow region');
  await app.click('c4', 'a3');
  await expect(app.card('Conflicts')).toContainText('c4 and a3 share the yellow region');
  await app.more('Restart');
  await solve(app);
  await app.button('More puzzles').click();
  await expect(app.card('Daily puzzles')).toBeVisible();
});

test('a size that is out of range starts no puzzle', async ({ app }) => {
  await app.show('Puzzles');
  await app.page.getByRole('textbox', { name: 'Board size' }).fill('20');
  await app.button('New puzzle').click();
  await expect(app.page.getByRole('alert')).toContainText('from 6 to 12, not "20"');
  await app.button('New puzzle').click();
  await app.show('Play');
  await expect(app.card('Game')).toContainText('Free play');
});

test('the second click of a double click places no queen on the board that the first one opened', async ({
  app,
}) => {
  await app.show('Puzzles');
  await app.button('Play: Warm-up').hover();
  for (const clickCount of [1, 2]) {
    await app.page.mouse.down({ clickCount });
    await app.page.mouse.up({ clickCount });
    await app.cell('a1').waitFor();
  }
  await expect(app.button('Undo')).toBeDisabled();
});
