import AxeBuilder from '@axe-core/playwright';
import { readdirSync, readFileSync, writeFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/e2e';
import { oracleSolutions, solves } from '../support/oracle';
import { FIRST_SOLUTIONS, TOTALS } from '../support/reference';

const gallery = (app) => app.page.getByRole('listbox', { name: 'Solutions' });
const total = (app) => app.card('Total').getByRole('status');
const selected = (app) => app.card('Selected solution');
const dialog = (app) => app.page.getByRole('dialog');
const pin = (app, square) => app.cell(square, 'Heat map').click();
const choose = (app, name) => app.page.getByRole('radio', { name }).check();

const mirrored = (columns) => columns.map((col) => columns.length - 1 - col);
const fileName = (col) => (col < 26 ? '' : 'a') + 'abcdefghijklmnopqrstuvwxyz'[col % 26];
const squaresOf = (columns) => columns.map((col, row) => fileName(col) + (columns.length - row));
const textOf = (columns) => squaresOf(columns).join(' ');
const columnsOf = (text) =>
  text
    .split(' ')
    .map((square) =>
      square.match(/[a-z]/g).reduce((_, letter, at) => at * 26 + parseInt(letter, 36) - 10, 0),
    );

/** Whether no rotation or mirror comes earlier. For sizes to 10, where digits sort as columns do. */
function leadsItsFamily(columns) {
  const transposed = columns.map((_, col) => columns.indexOf(col));
  const images = [columns, transposed].flatMap((each) => [each, each.toReversed()]);
  return images.flatMap((each) => [each, mirrored(each)]).every((image) => image.join() >= columns.join());
}

const EIGHT = oracleSolutions({ size: 8 });

async function open(app, size) {
  await app.show('Solutions');
  await app.card('Total').waitFor();
  await app.setSize(size);
}

async function goTo(app, number) {
  const field = app.page.getByRole('textbox', { name: 'Go to number' });
  await field.fill(String(number));
  await field.press('Enter');
}

async function inView(app) {
  await expect(gallery(app)).toHaveAttribute('aria-busy', 'false');
  return gallery(app)
    .getByRole('option')
    .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
}

/** Every tile's name, by turning the wheel from the top to the bottom. */
async function wheelThrough(app, count) {
  const seen = new Set();
  await gallery(app).hover();
  await expect
    .poll(
      async () => {
        for (const name of await inView(app)) seen.add(name);
        await app.page.mouse.wheel(0, 300);
        return seen.size;
      },
      { intervals: [30] },
    )
    .toBe(count);
  return [...seen];
}

async function expectSelected(app, title, columns) {
  await expect(selected(app).getByRole('heading')).toHaveText(title);
  await expect(selected(app).getByRole('code')).toHaveText(textOf(columns));
}

async function heatRows(app) {
  await expect(app.cell('a1', 'Heat map')).toHaveAccessibleName(/solution/, { timeout: 60_000 });
  return app.page
    .getByRole('grid', { name: 'Heat map' })
    .getByRole('row')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map((cell) =>
          Number(/([\d,]+) solution/.exec(cell.ariaLabel)[1].replaceAll(',', '')),
        ),
      ),
    );
}

/** The share of one core that the whole app uses over half a second. */
function cpuUse(app) {
  return app.electron.evaluate(async ({ app }) => {
    const used = () => app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0);
    const before = used();
    await new Promise((resolve) => setTimeout(resolve, 500));
    return (used() - before) * 2;
  });
}

async function startExport(app, path, format) {
  await app.choosePath(path);
  await dialog(app).getByLabel('Format').selectOption(format);
  await app.button('Export…').click();
}

test('shows all 92 solutions of the chessboard in order, and all 12 up to symmetry', async ({ app }) => {
  await open(app, 8);
  await expect(total(app)).toHaveText('92 solutions · 12 up to symmetry');
  expect(await wheelThrough(app, 92)).toEqual(EIGHT.map((each, at) => `Solution ${at + 1}: ${textOf(each)}`));

  await choose(app, 'Up to symmetry');
  const families = EIGHT.filter(leadsItsFamily);
  expect(await wheelThrough(app, 12)).toEqual(
    families.map((each, at) => `Family ${at + 1}: ${textOf(each)}`),
  );
});

test('reaches the last solution of 14 × 14 by the scroll bar, the keys and its number', async ({ app }) => {
  await open(app, 14);
  await expect(total(app)).toContainText('365,596');
  const last = mirrored(FIRST_SOLUTIONS[14]);

  const { x, y, width, height } = await gallery(app).boundingBox();
  await app.page.mouse.move(x + width + 7, y + 10);
  await app.page.mouse.down();
  await app.page.mouse.move(x + width + 7, y + height, { steps: 20 });
  await app.page.mouse.up();
  await expect(gallery(app).getByRole('option').last()).toHaveAccessibleName(
    `Solution 365,596: ${textOf(last)}`,
  );

  await gallery(app).press('End');
  await expectSelected(app, 'Solution 365,596', last);
  await app.press('Home');
  await expectSelected(app, 'Solution 1', FIRST_SOLUTIONS[14]);
  await goTo(app, '365 596');
  await expectSelected(app, 'Solution 365,596', last);

  // A mirror reverses the order, so two jumps can vouch for each other.
  await goTo(app, '100,000');
  await expect(selected(app).getByRole('code')).toHaveText(/14/);
  const middling = columnsOf(await selected(app).getByRole('code').innerText());
  expect(solves(middling, { size: 14 })).toBe(true);
  await goTo(app, '265597');
  await expectSelected(app, 'Solution 265,597', mirrored(middling));

  for (const wrong of ['0', '365,597', 'ten', '1.5']) {
    await goTo(app, wrong);
    await expect(app.page.getByRole('alert')).toHaveText('Type a whole number from 1 to 365,596.');
  }
});

test('jumps among the distinct solutions, and shows progress when that is slow', async ({ app }) => {
  await open(app, 16);
  await expect(total(app)).toContainText('1,846,955 up to symmetry', { timeout: 60_000 });
  await choose(app, 'Up to symmetry');
  await goTo(app, '900,000');

  await expect(selected(app).getByRole('code')).toHaveText(/16/, { timeout: 60_000 });
  await expect(app.card('Its rotations and mirrors').getByRole('button').first()).toHaveAccessibleName(
    /^This one/,
  );

  await app.setSize(28);
  await goTo(app, '1,000,000');
  await expect(app.page.getByRole('progressbar', { name: 'Searching' })).toBeVisible();
});

test('narrows the gallery, the total and the heat map to a pin', async ({ app }) => {
  await open(app, 8);
  const heatOf = (all) =>
    all[0].map((_, row) => all[0].map((_, col) => all.filter((each) => each[row] === col).length));
  expect(await heatRows(app)).toEqual(heatOf(EIGHT));
  await app.cell('d8', 'Heat map').hover();
  await expect(app.card('Where queens stand')).toContainText('d8: 18 solutions');

  await pin(app, 'a1');
  await expect(total(app)).toHaveText('4 of 92 fit your pins');
  const matches = EIGHT.filter((each) => each[7] === 0);
  expect(await inView(app)).toEqual(matches.map((each, at) => `Match ${at + 1}: ${textOf(each)}`));
  expect(await heatRows(app)).toEqual(heatOf(matches));
  await expect(app.page.getByRole('radio', { name: 'Up to symmetry' })).toBeDisabled();

  const image = mirrored(matches[0]);
  const number = EIGHT.findIndex((each) => String(each) === String(image)) + 1;
  await app.button(`Mirrored left to right, #${number}`).click();
  await expectSelected(app, `Solution ${number}`, image);
  await expect(total(app)).toHaveText('92 solutions · 12 up to symmetry');
});

test('sums each row of the heat map to the total', async ({ app }) => {
  for (const size of [1, 12, 15]) {
    await open(app, size);
    const sums = (await heatRows(app)).map((row) => BigInt(row.reduce((sum, each) => sum + each)));
    expect(sums).toEqual(Array(size).fill(TOTALS[size]));
  }
});

test('says why a gallery is empty', async ({ app }) => {
  const empty = app.card('No solutions');
  for (const size of [2, 3]) {
    await open(app, size);
    await expect(empty).toContainText(`${size} × ${size} has no solutions`);
  }
  await app.button('Show 4 × 4').click();
  await expect(gallery(app)).toBeFocused();
  await expect(selected(app)).toContainText('Symmetric: quarter turn');
  await pin(app, 'a1');
  await expect(empty).toContainText('These pins lead nowhere');
  await pin(app, 'c3');
  await expect(empty).toContainText('c3 and a1 share a diagonal');
  await app.button('Show all solutions').click();
  await expect(gallery(app).getByRole('option')).toHaveCount(2);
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

test('pages from both ends of a board too large to count, and pins on it', async ({ app }) => {
  await open(app, 24);
  await expect(total(app)).toHaveText(/about\s*\d+ trillion\s*solutions, an estimate/);
  await expect(app.card('Where queens stand')).toContainText('The map waits for a count');
  await expectSelected(app, 'Solution 1', FIRST_SOLUTIONS[24]);
  await goTo(app, 50);
  await expect(selected(app).getByRole('code')).toHaveText(/24/);
  const early = columnsOf(await selected(app).getByRole('code').innerText());

  await choose(app, 'From the end');
  await expectSelected(app, 'The last solution', mirrored(FIRST_SOLUTIONS[24]));
  await gallery(app).focus();
  await app.press(...Array(49).fill('ArrowRight'));
  await expectSelected(app, '49 before the last', mirrored(early));

  await pin(app, 'x1');
  await expect(selected(app).getByRole('code')).toHaveText(/ x1$/);
  await app.button('Random').click();
  await expect(selected(app).getByRole('heading')).toHaveText('A solution');
  const random = columnsOf(await selected(app).getByRole('code').innerText());
  expect(solves(random, { size: 24, queens: [{ row: 23, col: 23 }] })).toBe(true);
  await app.button('Mirrored left to right').click();
  await expectSelected(app, 'A solution', mirrored(random));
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

test('copies a solution, saves its picture and plays from it', async ({ app, folder }) => {
  await open(app, 8);
  await app.button('Next').click();
  await app.button('Next').click();
  await app.button('Previous').click();
  await expectSelected(app, 'Solution 2', EIGHT[1]);
  await app.button('Copy').click();
  await expect.poll(() => app.clipboard()).toBe(textOf(EIGHT[1]));

  const path = join(folder, 'picture.png');
  await app.setSystemTheme('light');
  await app.choosePath(path);
  await app.button('Save as a picture').click();
  await expect(app.page.getByText('Picture saved.')).toBeVisible();
  const darkest = await app.electron.evaluate(({ nativeImage }, path) => {
    const pixels = nativeImage.createFromPath(path).resize({ width: 8 }).toBitmap();
    const rows = Array.from({ length: 8 }, (_, row) => pixels.subarray(row * 32, row * 32 + 32));
    return rows.map((row) => row.indexOf(Math.min(...row)) >> 2);
  }, path);
  expect(darkest).toEqual(EIGHT[1]);

  await app.button('Play from here').click();
  await dialog(app).getByRole('slider').fill('7');
  await dialog(app).getByRole('button', { name: 'Play' }).click();
  await expect(app.card('Game')).toContainText('7 of 8 queens');
  const given = await app.squares('queen');
  await app.click(...squaresOf(EIGHT[1]).filter((square) => !given.includes(square)));
  await expect(app.card('Result')).toContainText('with help');
});

test('ticks what was found unaided, but not after From my board', async ({ app }) => {
  await app.click(...squaresOf(EIGHT[1]));
  await open(app, 8);
  await expect(app.card('Your collection')).toContainText('1 of 12 families');
  const ticked = gallery(app).getByRole('option', { name: 'in your collection' });
  await expect(ticked).toHaveAccessibleName(/^Solution 2,/);

  await app.button('Play to collect solutions').click();
  const [first, second, ...rest] = squaresOf(EIGHT[0]);
  await app.click(first, second);
  await app.show('Solutions');
  await app.button('From my board').click();
  await expect(dialog(app)).toContainText('counts as help');
  await app.button('Cancel').click();
  await expect(total(app)).toHaveText('92 solutions · 12 up to symmetry');
  await app.button('From my board').click();
  await app.button('Show me').click();
  await expectSelected(app, 'Match 1', EIGHT[0]);

  await app.show('Play');
  await app.click(...rest);
  await expect(app.card('Result')).toContainText('with help');
  await app.show('Solutions');
  await expect(app.card('Your collection')).toContainText('1 of 12 families');
});

test('exports all of 10 × 10 at the size that it stated', async ({ app, folder }) => {
  const path = join(folder, 'ten.json');
  await open(app, 10);
  await expect(total(app)).toContainText('724');
  await app.button('Export').click();
  await expect(dialog(app).getByRole('status')).toHaveText('724 solutions in a file of 95.6 kB');
  await startExport(app, path, 'json');
  await expect(app.page.getByText('724 solutions exported.')).toBeVisible();

  const text = readFileSync(path, 'utf8');
  expect(Math.round(text.length / 100)).toBe(956);
  const boards = JSON.parse(text).map((rows) => rows.map((row) => row.indexOf('Q')));
  expect(boards.filter((board) => solves(board, { size: 10 }))).toHaveLength(724);
  expect(new Set(boards.map(String)).size).toBe(724);
});

test('exports the filtered solutions, and a range', async ({ app, folder }) => {
  const path = join(folder, 'some.txt');
  const exported = async () => {
    await startExport(app, path, 'list');
    await expect(dialog(app)).toBeHidden();
    return readFileSync(path, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  };
  const exportRange = async (first, last) => {
    await app.button('Export').click();
    await choose(app, 'A range');
    await dialog(app).getByRole('textbox', { name: 'From' }).fill(first);
    await dialog(app).getByRole('textbox', { name: 'to' }).fill(last);
  };

  await open(app, 8);
  await pin(app, 'a1');
  await expect(total(app)).toHaveText('4 of 92 fit your pins');
  await app.button('Export').click();
  expect(await exported()).toEqual(EIGHT.filter((each) => each[7] === 0));

  await app.button('Clear pins').click();
  await choose(app, 'Up to symmetry');
  await exportRange('3', '5');
  expect(await exported()).toEqual(EIGHT.filter(leadsItsFamily).slice(2, 5));

  await choose(app, 'All');
  await app.setSize(14);
  await expect(total(app)).toContainText('365,596');
  await exportRange('365,596', '400,000');
  await expect(dialog(app).getByRole('alert')).toHaveText('Type a whole number from 365,596 to 365,596.');
  await dialog(app).getByRole('textbox', { name: 'to' }).fill('365 596');
  expect(await exported()).toEqual([mirrored(FIRST_SOLUTIONS[14])]);
});

test('leaves no trace of an export that fails, is cancelled or is cut short by quitting', async ({
  app,
  folder,
}) => {
  const exports = join(folder, 'exports');
  const path = join(exports, 'precious.txt');
  await open(app, 29);
  await app.button('Export').click();
  await startExport(app, path, 'list');
  await expect(dialog(app).getByRole('alert')).toHaveText(
    'Could not save “precious.txt”: the file or its folder is missing.',
  );
  await app.button('Cancel').click();

  mkdirSync(exports);
  writeFileSync(path, 'keep me');
  for (const interrupt of [() => app.button('Cancel').click(), () => app.close()]) {
    await app.button('Export').click();
    await dialog(app).getByRole('textbox', { name: 'to' }).fill('1,000,000');
    await startExport(app, path, 'list');
    await expect(dialog(app)).toContainText(/[1-9][\d,]* written/);
    expect(readdirSync(exports)).toHaveLength(2);
    await interrupt();
    await expect.poll(() => readdirSync(exports)).toEqual(['precious.txt']);
    expect(readFileSync(path, 'utf8')).toBe('keep me');
  }
});

test('pins and browses by keyboard alone', async ({ app }) => {
  await open(app, 8);
  await app.press('Tab', 'Tab', 'Control+End', 'Home', 'Enter');
  await expect(app.card('Where queens stand')).toContainText('a1: pinned, 4 solutions');
  await app.press('Tab', 'Tab', 'Enter');
  await expect(gallery(app)).toBeFocused();
  await app.press('ArrowRight', 'ArrowRight', 'ArrowLeft');
  await expectSelected(app, 'Solution 2', EIGHT[1]);
  await app.press(...Array(50).fill('PageDown'));
  await expectSelected(app, 'Solution 92', EIGHT[91]);
  await expect(gallery(app).getByRole('option', { selected: true })).toBeInViewport({ ratio: 0.9 });
});

for (const theme of ['light', 'dark']) {
  test(`has no accessibility findings in the ${theme} theme`, async ({ app }) => {
    const audit = async () => {
      const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    };
    await app.setSystemTheme(theme);
    await app.click('a1');
    await open(app, 6);
    await heatRows(app);
    await goTo(app, 'x');
    await audit();
    for (const opener of ['Export', 'Play from here', 'Enlarge', 'From my board']) {
      await app.button(opener).click();
      await audit();
      await app.press('Escape');
    }
    await pin(app, 'a1');
    await app.card('No solutions').waitFor();
    await audit();
    await app.setSize(21);
    await app.button('Count').waitFor();
    await audit();
  });
}

test('cuts nothing off in a small window, or zoomed in', async ({ app }) => {
  await open(app, 15);
  await heatRows(app);
  await gallery(app).press('End');
  for (const [width, height] of [
    [800, 600],
    [640, 400],
  ]) {
    await app.page.setViewportSize({ width, height });
    const overflowing = () =>
      app.page
        .locator('main, main .card, main .side, main [role="option"]')
        .evaluateAll((all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className),
        );
    await expect.poll(overflowing).toEqual([]);
  }
});
