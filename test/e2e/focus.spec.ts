import { openAlgorithms } from '../support/algorithms';
import { expect, test } from '../support/e2e';
import { open } from '../support/solutions';
import { TOUR } from '../support/tour';
import { shareOneApp } from '../support/shared-app';

shareOneApp();

test('the cursor is where it was, and can be seen, after a pause and after another view', async ({ app }) => {
  await app.press('ArrowDown', 'ArrowRight', 'Enter', 'ArrowRight');
  for (const keys of [
    ['p', 'p'],
    ['ControlOrMeta+2', 'ControlOrMeta+1'],
  ]) {
    await app.press(...keys);
    await expect(app.cell('c7').and(app.page.locator(':focus-visible'))).toBeVisible();
  }
  await app.show('Solutions');
  await app.show('Play');
  await expect(app.cell('c7')).toBeFocused();
});

test('the board hears the keys after the sheet of shortcuts, and after a button', async ({ app }) => {
  await app.button('Help').click();
  await app.button('Keyboard shortcuts').click();
  await app.press('Escape');
  await app.page.getByRole('dialog').waitFor({ state: 'hidden' });
  await app.press('ArrowRight', 'Enter');
  await app.button('Check').click();
  await app.press('ArrowRight', 'ArrowRight', 'x');
  expect([await app.squares('queen'), await app.squares('crossed')]).toEqual([['b8'], ['c8']]);
});

test('after Enter in the size field H is a hint, and a board pasted into the field is opened', async ({
  app,
}) => {
  await app.setSize(6);
  await app.press('h');
  await expect(app.card('Hint')).toBeVisible();
  await app.page.getByRole('textbox', { name: 'Board size' }).focus();
  await app.paste('2 4 1 3');
  await expect(app.button('Open board')).toBeVisible();
});

test('after Enter in the size of a new puzzle, Enter starts it', async ({ app }) => {
  await app.show('Puzzles');
  await app.setSize(9);
  await expect(app.button('New puzzle')).toBeFocused();
});

test('a double click on Go back goes back once, and leaves the focus on the board', async ({ launch }) => {
  const app = await launch();
  await app.click('a8');
  await app.setSize(6);
  await app.click('b6');
  await app.show('Puzzles');
  await app.page.getByRole('button', { name: /^Free play 8/ }).click();
  await app.button('Go back').dblclick({ delay: 100 });
  await expect(app.page.getByRole('gridcell').and(app.page.locator(':focus'))).toBeVisible();
  expect(await app.squares('queen')).toEqual(['b6']);
});

test('the menu and the pencil work by keyboard alone', async ({ app }) => {
  await app.press('q', 'ArrowDown', 'ArrowRight', 'q');
  await expect(app.cell('b7')).toHaveAccessibleName('b7, pencil queen 2');
  await expect(app.card('Pencil')).toContainText('a8 and b7 share a diagonal');
  await app.press('f');
  expect([await app.squares('pencil'), await app.squares('crossed')]).toEqual([[], ['a8']]);

  await app.button('More').press('Enter');
  await expect(app.page.getByRole('menuitem', { name: 'Pause' })).toBeFocused();
  await app.press('ArrowDown', 'Enter');
  expect(await app.squares('crossed')).toEqual([]);
  await expect(app.cell('b7')).toBeFocused();
});

/** Runs in the page: notes what Tab should reach and has not yet, and gives the names of those. */
function unreached(start) {
  if (start) {
    const controls = (document.querySelector('dialog[open]') ?? document).querySelectorAll(
      'button, input:not([type="radio"]:not(:checked)), select, textarea, [tabindex]',
    );
    window.stops = new Set(
      [...controls].filter((each) => each.tabIndex >= 0 && !each.matches(':disabled, [inert] *')),
    );
    addEventListener('focusin', ({ target }) => window.stops.delete(target));
  }
  return [...window.stops]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => each.ariaLabel ?? each.textContent);
}

test('Tab goes right round every screen, after an arrow key too', async ({ launch }) => {
  const app = await launch();
  test.slow();
  const screens = {
    ...TOUR,
    solutions: async () => {
      await open(app, 6);
      await app.card('Where queens stand').getByRole('gridcell').first().focus();
    },
    algorithms: () => openAlgorithms(app, 'Scan', 4),
  };
  for (const [screen, reach] of Object.entries(screens)) {
    await reach(app);
    await app.page.mouse.move(0, 0);
    const start = await app.page.evaluateHandle(() => document.activeElement);
    if (await start.evaluate(({ role }) => role === 'gridcell')) await app.press('ArrowRight', 'ArrowLeft');
    // Tab closes the menu.
    if (screen === 'menu') await app.press('Tab');
    let left = await app.page.evaluate(unreached, true);
    // A panel that scrolls is a stop as well, and so is the way from the last stop to the first.
    for (
      let presses = left.length + 10;
      presses > 0 && left.length > 0;
      left = await app.page.evaluate(unreached)
    ) {
      await app.press(...left.map(() => 'Tab'));
      presses -= left.length;
    }
    expect.soft(left, screen).toEqual([]);
    await start.evaluate((element) => element.focus());
  }
});

test('a size typed after an arrow key goes to its field, and not to the board', async ({ app }) => {
  await app.page.mouse.move(0, 0);
  await app.press('ArrowRight', 'Tab');
  await app.page.getByRole('textbox', { name: 'Board size' }).click();
  await app.press('1', '0', 'Enter');
  await expect(app.cell('j10')).toBeVisible();
  expect(await app.squares('queen')).toEqual([]);
});

test('the focus goes on when its button is switched off or dismissed', async ({ app }) => {
  await app.click('a8');
  await app.button('Check').press('p');
  await expect(app.button('Resume')).toBeFocused();
  await app.press('Enter');
  await app.choosePath('no such file');
  await app.menu('open');
  await app.button('Dismiss').press('Enter');
  await expect(app.cell('a8')).toBeFocused();
});

test('Escape closes one thing at a time', async ({ app }) => {
  await app.press('h');
  await app.card('Hint').waitFor();
  await app.button('More').click();
  await app.press('Escape');
  await expect(app.page.getByRole('menu')).toBeHidden();
  await expect(app.card('Hint')).toBeVisible();
  await app.setSize('abc');
  await app.press('Escape');
  await expect(app.page.getByRole('alert')).toBeHidden();
  await expect(app.card('Hint')).toBeVisible();
  await app.press('Escape');
  await expect(app.card('Hint')).toBeHidden();
});

test('another view can be chosen while the menu is open', async ({ app }) => {
  await app.button('More').click();
  await app.page.getByRole('menu').waitFor();
  await app.show('Puzzles');
  await expect(app.card('Daily puzzles')).toBeVisible();
});

test('a double click on the last square wins, and a later click removes the queen', async ({ app }) => {
  await app.setSize(4);
  await app.click('b4', 'd3', 'a2');
  await app.cell('c1').dblclick({ delay: 50 });
  expect(await app.squares('queen')).toEqual(['b4', 'd3', 'a2', 'c1']);
  await app.click('c1');
  expect(await app.squares('queen')).toEqual(['b4', 'd3', 'a2']);
});
