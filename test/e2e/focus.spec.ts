import { expect, test } from '../support/e2e';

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

test('a double click on Go back goes back once, and leaves the focus on the board', async ({ app }) => {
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
