import { expect, test } from '../support/e2e';
import { readLog } from '../support/log';
import { killWorkerAt } from '../support/workers';
import { shareOneApp } from '../support/shared-app';

shareOneApp();

test('hints lead from a board of mistakes to a win', async ({ app }) => {
  await app.click('a8', 'b7', 'a1');
  await app.drag('a4', 'h4', 'right');
  await app.followHints();
  await expect(app.card('Result')).toContainText(/with \d+ hints/);
  expect(await app.squares('queen')).toHaveLength(8);
});

test('Check counts the ways to complete a board', async ({ app }) => {
  await app.click('a1');
  await app.press('c');
  await expect(app.card('Check')).toContainText('can be completed in 4 ways');
  await app.click('b3');
  await expect(app.card('Check')).toBeHidden();
});

test('a corner queen on 6 × 6 is a dead end, and is named', async ({ app }) => {
  await app.setSize(6);
  await app.click('a6');
  await app.button('Check').click();
  await expect(app.card('Check')).toContainText(/Dead end.*Remove the queen on a6/s);
  await app.button('Remove 1 queen').click();
  expect(await app.squares('queen')).toEqual([]);
  await expect(app.cell('a6')).toBeFocused();
});

test('Rewind goes back to the last board that could be completed', async ({ app }) => {
  await app.setSize(6);
  await app.click('b6', 'd5', 'a4', 'f1');
  await app.press('c');
  await app.button('Rewind').click();
  await expect.poll(() => app.squares('queen')).toEqual(['b6', 'd5']);
});

test('Check notices crosses that rule out every solution', async ({ app }) => {
  await app.setSize(4);
  await app.drag('b4', 'c4', 'right');
  await app.press('c');
  await expect(app.card('Check')).toContainText('Your crosses rule out every solution');
  await app.button('Remove 1 cross').click();
  await app.press('c');
  await expect(app.card('Check')).toContainText(
    'can be completed in 2 ways, 1 of them clear of your crosses.',
  );
});

test("Show a solution keeps the player's queens, and can be undone", async ({ app }) => {
  await app.setSize(32);
  await app.click('af32', 'a16');
  await app.more('Show a solution');
  await expect(app.card('Result')).toContainText('A solution');
  expect(await app.squares('queen')).toEqual(expect.arrayContaining(['af32', 'a16']));
  await app.button('Undo').click();
  expect(await app.squares('queen')).toEqual(['af32', 'a16']);
});

test('when a worker dies the request fails, the board is kept and the next request works', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  await app.click('a1');
  await killWorkerAt(app, 'checkReport');
  await app.press('c');
  await expect(app.card('Problem')).toContainText('The solver stopped unexpectedly');
  expect(await app.squares('queen')).toEqual(['a1']);
  await app.press('c');
  await expect(app.card('Check')).toContainText('4 ways');
  await expect.poll(() => readLog(folder)).toContain('The solver stopped unexpectedly');
});

test('a What if can be stepped through, and says which queen it takes as gone', async ({ app }) => {
  await app.click('d1', 'h6', 'e5', 'a3');
  await app.press('h', 'h');
  await expect(app.card('Hint')).toContainText(/Take the queen on e5 as gone.*would force/s);
  await app.button('Next step').click();
  await expect(app.card('Hint')).toContainText('Suppose a queen');
  await app.button('Previous step').click();
  await app.button('Previous step').click();
  await expect(app.card('Hint')).toContainText('no square left');
});
