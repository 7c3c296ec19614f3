import { findings, overflowing } from '../support/access';
import { expect, test } from '../support/e2e';
import { TOUR } from '../support/tour';

test('axe finds nothing on any screen in either theme', async ({ app }) => {
  test.slow();
  for (const [screen, reach] of Object.entries(TOUR)) {
    await reach(app);
    expect.soft(await findings(app.page), screen).toEqual([]);
  }
});

test('nothing is cut off at 800 × 600, or at 1280 × 800 with 200% zoom', async ({ app }) => {
  const windows = [
    { width: 800, height: 600 },
    { width: 640, height: 400 },
  ];
  await app.page.setViewportSize(windows[1]);
  for (const [screen, reach] of Object.entries(TOUR)) {
    await reach(app);
    for (const size of windows) {
      await app.page.setViewportSize(size);
      await app.page.evaluate(() => new Promise(requestAnimationFrame));
      expect.soft(await overflowing(app.page), `${screen} at ${size.width}`).toEqual([]);
    }
  }
});

test('in the smallest window, the rule and the buttons of a long hint and of a win are in view', async ({
  app,
}) => {
  await app.page.setViewportSize({ width: 640, height: 480 });
  await app.paste('qs-fkn944jp3xl8rfnf');
  await app.button('Open board').click();
  await expect(app.page.getByText('none on a dark block')).toBeInViewport({ ratio: 1 });
  for (let hints = 0; hints < 5; hints++) {
    await app.press('h');
    await app.button('Show why').click();
    await expect(app.button('Practise this')).toBeInViewport({ ratio: 1 });
    await app.press('h');
    await app.card('Hint').waitFor({ state: 'hidden' });
  }
  await app.click('b7', 'e6', 'a4', 'g3', 'd2', 'f1');
  await app.button('Two into two').waitFor();
  for (const name of ['More puzzles', 'Free play'])
    await expect(app.button(name)).toBeInViewport({ ratio: 1 });
});

test('in the smallest window, a long hint is read whole, clear of its buttons', async ({ app }) => {
  await app.page.setViewportSize({ width: 640, height: 455 }); // 480, less the menu bar.
  await app.paste('qs-qt8e9r3jtl62lkl609gclfxwfrxd2f4');
  await app.button('Open board').click();
  await app.cell('j10').waitFor();
  for (let hints = 0; hints < 6; hints++) {
    if (hints > 0) await app.press('h');
    await app.card('Hint').waitFor({ state: 'hidden' });
    await app.press('h');
    await app.button('Show why').click();
  }
  const [words, button] = [app.card('Hint').getByText(/^.{200,}$/), app.button('Cross them out')];
  for (const part of [words, button]) await expect(part).toBeInViewport({ ratio: 1 });
  const { y, height } = await words.boundingBox();
  expect((await button.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
});

test('in any small window, the longest lesson is read whole', async ({ app }) => {
  await app.show('Puzzles');
  await app.button('All chapters').click();
  await app.button('Lesson, no. 73').click();
  for (const [width, height] of [
    [640, 455],
    [640, 560],
    [800, 575],
  ]) {
    await app.page.setViewportSize({ width, height });
    await expect(app.card('Lesson').getByText('Fill in each')).toBeInViewport({ ratio: 1 });
  }
});

test('the theme follows the setting, and is remembered', async ({ launch }) => {
  const isDark = (app) => app.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const before = await launch();
  await before.button('Settings').click();
  await before.page.getByRole('radio', { name: 'Light' }).click();
  await expect.poll(() => isDark(before)).toBe(false);
  await before.page.getByRole('radio', { name: 'Dark' }).click();
  await expect.poll(() => isDark(before)).toBe(true);
  await before.close();
  expect(await isDark(await launch())).toBe(true);
});

test('squares can be named by row and column', async ({ app }) => {
  await app.click('a8', 'b7');
  await app.press('ControlOrMeta+,');
  await app.page.getByRole('radio', { name: 'Row and column' }).click();
  await app.press('Escape');
  await expect(app.card('Conflicts')).toContainText('(0,0) and (1,1) share a diagonal');
  await expect(app.cell('(1,1)')).toBeFocused();
});

test('conflicts, hints, checks and wins appear where a screen reader announces them', async ({ app }) => {
  const announced = app.page.locator('[aria-live="polite"]');
  await app.setSize(4);
  await app.click('b4', 'd3', 'a2', 'a1');
  await expect(announced.getByText('share column')).toBeVisible();
  await app.press('h');
  await expect(announced.getByText('Take another look')).toBeVisible();
  await app.press('c');
  await expect(announced.getByText('In conflict')).toBeVisible();
  await app.drag('a1', 'c1');
  await expect(announced.getByText('Solved!')).toBeVisible();
});

test('an unplayed daily keeps its veil under forced colours', async ({ app }) => {
  await app.page.emulateMedia({ forcedColors: 'active' });
  await app.show('Puzzles');
  const veil = app.page.locator('.veiled').first();
  expect(await veil.evaluate((each) => getComputedStyle(each, '::after').backgroundImage)).toContain(
    'gradient',
  );
});
