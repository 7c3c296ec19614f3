import { findings, overflowing } from '../support/access';
import { expect, test } from '../support/e2e';
import { openAlgorithms } from '../support/algorithms';

test('axe finds nothing in either theme', async ({ app }) => {
  await app.click('a1', 'b2');
  const view = await openAlgorithms(app, 'Scan', 5);
  expect(await findings(app.page)).toEqual([]);
  for (const search of ['Sets', 'Bitmask', 'Scan']) {
    await view.choose(search);
    await app.press('n', 'n');
    await app.button('Back').click();
    await app.button('Back').click();
    expect(await findings(app.page)).toEqual([]);
  }
  await view.choose('Python');
  await app.button('Present').click();
  expect(await findings(app.page)).toEqual([]);
  await view.choose('Current game');
  expect(await findings(app.page)).toEqual([]);
  await view.choose('Compare');
  await expect(app.card('Checks made')).toContainText(/On ([5-9]|1\d) × /);
  expect(await findings(app.page)).toEqual([]);
});

test('the largest board fits every window', async ({ app }) => {
  // The smallest is 1280 × 800 at 200% zoom.
  const windows = [
    [640, 400],
    [800, 600],
    [1160, 700],
    [3840, 2160],
  ];
  for (const search of ['Scan', 'Sets', 'Bitmask']) {
    const view = await openAlgorithms(app, search, 12);
    await view.scrubber.press('End');
    await app.press('Shift+N');
    await app.button('Back').click();
    for (const [width, height] of windows) {
      await app.page.setViewportSize({ width, height });
      expect(await overflowing(app.page), `${search} at ${width}`).toEqual([]);
    }
  }
  await app.page.getByRole('radio', { name: 'Compare' }).click();
  await app.card('Measuring').waitFor();
  for (const [width, height] of windows) {
    await app.page.setViewportSize({ width, height });
    expect(await overflowing(app.page), `Compare at ${width}`).toEqual([]);
  }
});
