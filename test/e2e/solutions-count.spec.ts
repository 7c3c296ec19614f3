import { expect, test } from '../support/e2e';
import { TOTALS } from '../support/reference';
import { heatRows, inView, open, total } from '../support/solutions';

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

test('never shows one size’s boards or total under another', async ({ app }) => {
  await open(app, 8);
  await app.page.evaluate(() => {
    window.sights = [];
    const look = () => {
      const size = document.querySelector('[aria-label="Board size"]').value;
      const figure = document.querySelector('[aria-label="Total"] .figure').textContent.trim();
      const names = [...document.querySelectorAll('[role="option"]')].map((tile) => tile.ariaLabel);
      const boards = names.flatMap((name) => name.split(': ').slice(1));
      window.sights.push({ size, figure, queens: boards.map((board) => board.split(' ').length) });
    };
    new MutationObserver(look).observe(document.body, {
      subtree: true,
      attributes: true,
      characterData: true,
    });
  });
  await app.press(...Array(9).fill('ArrowUp'), ...Array(7).fill('ArrowDown'));
  await expect(total(app)).toContainText('724');
  await inView(app);

  const sights = await app.page.evaluate(() => window.sights);
  expect(new Set(sights.map(({ size }) => size)).size).toBeGreaterThanOrEqual(9);
  for (const { size, figure, queens } of sights) {
    expect(queens.filter((count) => count !== Number(size))).toEqual([]);
    if (/^\d/.test(figure)) expect(figure).toBe(TOTALS[size].toLocaleString('en'));
  }
});

test('counts a large board only when asked, and stops on request or on leaving', async ({ app }) => {
  await open(app, 22);
  const counting = app.page.getByRole('progressbar', { name: 'Counting' });
  await app.button('Count').click();
  await expect(counting).toBeVisible();
  await expect(app.card('Total')).toContainText(/About .* left/);
  await app.button('Stop counting').click();
  await expect(counting).toBeHidden();
  await expect.poll(() => cpuUse(app)).toBeLessThan(0.05);

  await app.button('Count').click();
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
    window.queenside.lookUpCount(0, { size: 15, queens: [], blocked: [] }),
  );
  expect(known.value).toMatchObject({ total: 2_279_184, families: 285_053 });
});
