import { findings, overflowing } from '../support/access';
import { expect, test } from '../support/e2e';
import { EIGHT, expectSelected, gallery, goTo, heatRows, inView, open, fix } from '../support/solutions';

test('fixes a queen and browses by keyboard alone', async ({ app }) => {
  await open(app, 8);
  await expect(gallery(app)).toBeFocused();
  await app.button('Larger board').focus();
  await app.press('Tab', 'Control+End', 'Home', 'Enter');
  await expect(app.card('Where queens stand')).toContainText('a1: fixed queen, 4 solutions');
  await app.press('Tab', 'Tab', 'Enter');
  await expect(gallery(app)).toBeFocused();
  await app.press('ArrowRight', 'ArrowRight', 'ArrowLeft');
  await expectSelected(app, 'Solution 2', EIGHT[1]);
  await app.press(...Array(50).fill('PageDown'));
  await expectSelected(app, 'Solution 92', EIGHT[91]);
  await expect(gallery(app).getByRole('option', { selected: true })).toBeInViewport({ ratio: 0.9 });
});

test('has no accessibility findings in either theme', async ({ app }) => {
  const audit = async () => expect(await findings(app.page)).toEqual([]);
  await app.click('a1');
  await open(app, 6);
  await heatRows(app);
  await goTo(app, 'x');
  await audit();
  for (const opener of ['Export', 'Poster', 'Play from here', 'Enlarge', 'Solve my game']) {
    await app.button(opener).click();
    await audit();
    await app.press('Escape');
  }
  await fix(app, 'a1');
  await app.card('No solutions').waitFor();
  await audit();
  await app.setSize(21);
  await app.button('Count').waitFor();
  await audit();
});

test('cuts nothing off in a small window, or zoomed in', async ({ app }) => {
  await open(app, 15);
  await heatRows(app);
  await gallery(app).press('End');
  await expect(app.button('This one, #2,279,184')).toBeVisible();
  for (const [width, height] of [
    [800, 600],
    [640, 400],
  ]) {
    await app.page.setViewportSize({ width, height });
    await expect.poll(() => overflowing(app.page)).toEqual([]);
  }
});

test('shows every card without scrolling in the smallest window', async ({ app }) => {
  await app.page.setViewportSize({ width: 800, height: 600 });
  for (const size of [10, 15, 21]) {
    await open(app, size);
    await (size < 21 ? app.button('This one, #1') : app.button('Count')).waitFor();
    await inView(app);
    for (const card of [size > 10 ? 'Where queens stand' : 'Your collection', 'Its rotations and mirrors']) {
      await expect(app.card(card)).toBeInViewport({ ratio: 0.99 });
    }
  }
});
