import { expect, test } from '../support/e2e';
import { TOTALS } from '../support/reference';
import { heatRows, open, total } from '../support/solutions';

/** The share of one core that the whole app uses over half a second. */
function cpuUse(app) {
  return app.electron.evaluate(async ({ app }) => {
    const used = () => app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0);
    const before = used();
    await new Promise((resolve) => setTimeout(resolve, 500));
    return (used() - before) * 2;
  });
}

test('sums each row of the heat map to the total', async ({ app }) => {
  for (const size of [1, 12, 15]) {
    await open(app, size);
    const sums = (await heatRows(app)).map((row) => BigInt(row.reduce((sum, each) => sum + each)));
    expect(sums).toEqual(Array(size).fill(TOTALS[size]));
  }
});

test('counts a large board only when asked, and stops on request or on leaving', async ({ app }) => {
  await open(app, 21);
  const counting = app.page.getByRole('progressbar', { name: 'Counting' });
  await app.button('Count').click();
  await expect(counting).toBeVisible();
  await expect(app.card('Total')).toContainText(/About .* left/);
  await expect(counting).not.toHaveJSProperty('value', 0);
  await app.button('Stop counting').click();
  await expect(counting).toBeHidden();
  await expect.poll(() => cpuUse(app)).toBeLessThan(0.05);

  await app.button('Carry on').click();
  await expect.poll(() => cpuUse(app)).toBeGreaterThan(0.2);
  await app.show('Play');
  await expect.poll(() => cpuUse(app)).toBeLessThan(0.05);
});

test('remembers a count for the next launch', async ({ launch }) => {
  const first = await launch();
  await open(first, 15);
  await expect(total(first)).toContainText('2,279,184');
  await first.close();

  const second = await launch();
  await expect(total(second)).toContainText('2,279,184');
  // A count that had to be made again would be forecast here.
  const known = await second.page.evaluate(() =>
    window.queenside.ask(0, 'lookUpCount', { position: { size: 15, queens: [], blocked: [] } }),
  );
  expect(known.value.counted).toMatchObject({ total: 2_279_184, families: 285_053 });
});

test('new puzzles do not wait for a count', async ({ app, folder }) => {
  await app.show('Solutions');
  await app.setSize(21);
  await app.button('Count').click();
  await app.menu('print');
  await app.choosePath(`${folder}/puzzles.pdf`);
  await app.button('Save as PDF…').click();
  await expect(app.page.getByText('Saved as “puzzles.pdf”.')).toBeVisible();
});
