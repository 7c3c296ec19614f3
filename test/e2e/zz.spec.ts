import { test } from '../support/e2e';
import { writeFileSync } from 'node:fs';
import { SAMPLE } from '../support/pictures';
test('read', async ({ app }) => {
  test.setTimeout(400000);
  const cells = (grid) =>
    app.page
      .getByRole('grid', { name: grid, exact: true })
      .getByRole('gridcell')
      .evaluateAll((all) => all.map((cell) => cell.ariaLabel.replace(', attacked', '')));
  const pieces = {
    size: 6,
    queens: [[0, 4]],
    given: [[0, 4]],
    blocked: [
      [3, 1],
      [5, 5],
    ],
  };
  let k = 0;
  const snap = async (boards) => {
    await app.page.evaluate(() => document.activeElement.blur());
    await app.page.mouse.move(0, 0);
    await app.page.emulateMedia({ reducedMotion: 'reduce' });
    for (const b of boards)
      for (const t of ['dark', 'light']) {
        await app.page.evaluate((b) => (document.documentElement.dataset.board = b), b);
        await app.setSystemTheme(t);
        const p = `/tmp/hands/r/${k}-${b}-${t}`;
        await app.page.screenshot({ path: p + '.png' });
        writeFileSync(p + '.json', JSON.stringify(await cells('Board')));
      }
    k++;
  };
  for (const [id, stops, boards] of [
    [JSON.stringify({ ...pieces, kind: 'no-touching', regions: SAMPLE }), [0, 3], ['classic']],
    ['qs-qt8e9r3jtl62lkl609gclfxwfrxd2f4', [9, 20], ['classic']],
    ['qs-qzxnxf5ujmfc0u4c0q5dsvnvuf4vsh2p', [12], ['classic']],
    ['qs-fkn944jp3xl8rfnf', [4, 7], ['classic', 'slate', 'meadow']],
  ]) {
    await app.paste(id);
    await app.button('Open board').click();
    await app.page.getByRole('dialog').waitFor({ state: 'hidden' });
    await app.page.waitForTimeout(800);
    if (id[0] == '{') {
      await app.click('b5');
      await app.cell('c1').click({ button: 'right' });
      await snap(boards);
      continue;
    }
    for (let i = 1; i <= stops.at(-1); i++) {
      await app.press('h');
      await app.button('Show why').click();
      await app.press('h');
      await app.card('Hint').waitFor({ state: 'hidden' });
      if (stops.includes(i)) await snap(boards);
    }
  }
});
