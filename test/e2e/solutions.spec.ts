import { join } from 'node:path';
import { findings } from '../support/access';
import { expect, test } from '../support/e2e';
import { solves } from '../support/oracle';
import { FIRST_SOLUTIONS } from '../support/reference';
import {
  choose,
  columnsOf,
  dialog,
  EIGHT,
  expectSelected,
  gallery,
  goTo,
  heatRows,
  inView,
  leadsItsFamily,
  mirrored,
  open,
  fix,
  selected,
  squaresOf,
  textOf,
  total,
} from '../support/solutions';
import { shareOneApp } from '../support/shared-app';

shareOneApp();

const isHalfTurnSymmetric = (columns) => String(mirrored(columns).reverse()) === String(columns);

const tileName = (noun, columns, index) =>
  `${noun} ${index + 1}${isHalfTurnSymmetric(columns) ? ', half-turn symmetry' : ''}: ${textOf(columns)}`;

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

test('shows all 92 solutions of the chessboard in order, and all 12 families', async ({ app }) => {
  await open(app, 8);
  await expect(total(app)).toHaveText('92 solutions · 12 families');
  expect(await wheelThrough(app, 92)).toEqual(EIGHT.map((each, at) => tileName('Solution', each, at)));

  await choose(app, 'Families');
  const families = EIGHT.filter(leadsItsFamily);
  expect(await wheelThrough(app, 12)).toEqual(families.map((each, at) => tileName('Family', each, at)));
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
    await expect(app.page.getByRole('alert')).toContainText('must be a whole number from 1 to 365,596');
  }
});

test('stops a slow jump', async ({ app }) => {
  await open(app, 8);
  await choose(app, 'Families');
  await app.setSize(28);
  await goTo(app, '1,000,000');
  await expect(app.page.getByRole('progressbar', { name: 'Searching' })).toBeVisible();
  await app.button('Stop searching').click();
  await app.button('Back to the start').click();
  await expectSelected(app, 'Family 1', FIRST_SOLUTIONS[28]);
  await expect(app.button('Stop searching')).toBeHidden();
});

test('narrows the gallery, the total and the heat map to a fixed queen', async ({ app }) => {
  await open(app, 8);
  const heatOf = (all) =>
    all[0].map((_, row) => all[0].map((_, col) => all.filter((each) => each[row] === col).length));
  expect(await heatRows(app)).toEqual(heatOf(EIGHT));
  await app.cell('d8', 'Heat map').hover();
  await expect(app.card('Where queens stand')).toContainText('d8: 18 solutions');

  await fix(app, 'a1');
  await expect(total(app)).toHaveText('4 of 92 fit this board');
  const matches = EIGHT.filter((each) => each[7] === 0);
  expect(await inView(app)).toEqual(matches.map((each, at) => `Match ${at + 1}: ${textOf(each)}`));
  expect(await heatRows(app)).toEqual(heatOf(matches));
  await expect(app.page.getByRole('radio', { name: 'Families' })).toBeDisabled();

  const image = mirrored(matches[0]);
  const number = EIGHT.findIndex((each) => String(each) === String(image)) + 1;
  await app.button(`Mirrored left to right, #${number}`).click();
  await expectSelected(app, `Solution ${number}`, image);
  await expect(total(app)).toHaveText('4 of 92 fit this board');
});

test('filters the symmetric solutions, and badges them among the rest', async ({ app }) => {
  await open(app, 8);
  await app.page.getByRole('radio', { name: 'Half turn · 4' }).check();
  await expect(total(app)).toHaveText('4 the same after a half turn');
  const symmetric = EIGHT.filter(isHalfTurnSymmetric);
  expect(await inView(app)).toEqual(symmetric.map((each, at) => tileName('Match', each, at)));
  await choose(app, 'Quarter turn');
  await expect(app.card('No solutions')).toContainText('No solution looks the same after a quarter turn');

  await app.setSize(32);
  await expect(total(app)).toContainText('406,784');
  await choose(app, 'Half turn');
  await expect(gallery(app).getByRole('option').first()).toHaveAccessibleName(/^Match 1, half-turn.*: b32/);
});

test('See them all shows the size just won, and the gallery keeps its place on leaving', async ({ app }) => {
  await open(app, 10);
  await choose(app, 'Families');
  await gallery(app).hover();
  await app.page.mouse.wheel(0, 2000);
  await expect.poll(async () => (await inView(app))[0]).not.toMatch(/^Family 1:/);
  const before = await inView(app);
  await app.show('Play');
  await app.show('Solutions');
  expect(await inView(app)).toEqual(before);

  await app.show('Play');
  await app.setSize(4);
  await app.click('b4', 'd3', 'a2', 'c1');
  await app.button('See them all').click();
  await expect(total(app)).toHaveText('2 solutions · 1 family');
  await expect(gallery(app)).toBeFocused();
});

test('says why a gallery is empty', async ({ app }) => {
  const empty = app.card('No solutions');
  for (const size of [2, 3]) {
    await open(app, size);
    await expect(empty).toContainText(`${size} × ${size} has no solutions`);
  }
  await app.button('Show 4 × 4').click();
  await expect(gallery(app)).toBeFocused();
  await expect(selected(app)).toContainText('The same after a quarter turn');
  await fix(app, 'a1');
  await expect(empty).toContainText('No solution has these queens');
  await fix(app, 'c3');
  await expect(empty).toContainText('c3 and a1 share a diagonal');
  await empty.getByRole('button', { name: 'Clear the board' }).click();
  await expect(gallery(app).getByRole('option')).toHaveCount(2);
});

test('pages from both ends of a board too large to count, and fixes a queen on it', async ({ app }) => {
  await open(app, 24);
  await expect(total(app)).toHaveText('227,514,171,973,736 published in OEIS A000170');
  await expect(app.button('Count')).toBeHidden();
  await expect(app.card('Your collection')).toBeHidden();
  await expect(app.card('Where queens stand')).toContainText('Too many solutions to map');
  await expectSelected(app, 'Solution 1', FIRST_SOLUTIONS[24]);
  await goTo(app, 50);
  await expect(selected(app).getByRole('code')).toHaveText(/24/);
  const early = columnsOf(await selected(app).getByRole('code').innerText());

  await choose(app, 'From the end');
  await expectSelected(app, 'The last solution', mirrored(FIRST_SOLUTIONS[24]));
  await gallery(app).focus();
  await app.press(...Array(49).fill('ArrowRight'));
  await expectSelected(app, '49 before the last', mirrored(early));

  await fix(app, 'x1');
  await expect(selected(app).getByRole('code')).toHaveText(/ x1$/);
  await app.button('Random').click();
  await expect(selected(app).getByRole('heading')).toHaveText('A solution');
  const random = columnsOf(await selected(app).getByRole('code').innerText());
  expect(solves(random, { size: 24, queens: [{ row: 23, col: 23 }] })).toBe(true);
  await app.button('Mirrored left to right').click();
  await expectSelected(app, 'A solution', mirrored(random));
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
  await expect(app.page.getByText(/^Saved as “.*\.png”/)).toBeVisible();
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
  await expect(app.card('Result')).toContainText('with a look at the answer');
});

test('ticks what was found unaided, but not after Solve my game', async ({ launch }) => {
  const app = await launch();
  await app.click(...squaresOf(EIGHT[1]));
  await open(app, 8);
  await expect(app.card('Your collection')).toContainText('1 of 12 families');
  const ticked = gallery(app).getByRole('option', { name: 'in your collection' });
  await expect(ticked).toHaveAccessibleName(/^Solution 2,/);

  await app.button('Play to collect solutions').click();
  const [first, second, ...rest] = squaresOf(EIGHT[0]);
  await app.click(first, second);
  await app.show('Solutions');
  await app.button('Solve my game').click();
  await expect(dialog(app)).toContainText('counts as help');
  await app.button('Cancel').click();
  await expect(total(app)).toHaveText('92 solutions · 12 families');
  await app.button('Solve my game').click();
  await app.button('Show me').click();
  await expectSelected(app, 'Match 1', EIGHT[0]);

  await app.show('Play');
  await app.click(...rest);
  await expect(app.card('Result')).toContainText('with a look at the answer');
  await app.show('Solutions');
  await expect(app.card('Your collection')).toContainText('1 of 12 families');
});

test('a rotation that is chosen before its number has come goes to that number', async ({ app }) => {
  await open(app, 8);
  await expect(app.button('Mirrored left to right, #92')).toBeVisible();
  await app.page.evaluate(async () => {
    document.querySelector('[aria-label="Next"]').click();
    await Promise.resolve();
    document.querySelector('[aria-label="Mirrored left to right"]').click();
  });
  await expectSelected(app, 'Solution 91', EIGHT[90]);
});

test('Solve my game says why it shows nothing of a board in conflict or paused, and is then no help', async ({
  app,
}) => {
  const refusal = async () => {
    await app.show('Solutions');
    await app.button('Solve my game').click();
    const text = await dialog(app).innerText();
    await app.button('Go to my game').click();
    return text;
  };
  await app.setSize(4);
  await app.click('b4', 'b3');
  expect(await refusal()).toContain('attack each other');
  await app.click('b3');
  await app.menu('pause');
  expect(await refusal()).toContain('paused');
  await app.menu('pause');
  await app.click('d3', 'a2', 'c1');
  await expect(app.card('Result')).toContainText('all on your own');
});

test('solves a region game, and plays on from it with its regions and every fixed queen', async ({ app }) => {
  await app.paste('AAAAA\nBBBBB\nCCCCC\nDDDDD\nEEEEE');
  await app.button('Open board').click();
  await expect(app.card('Game')).toContainText('0 of 5');
  await app.show('Solutions');
  await app.button('Solve my game').click();
  await app.button('Show me').click();
  await expect(total(app)).toHaveText('14 solutions fit this board');
  await expect(app.card('Its rotations and mirrors')).toBeHidden();
  for (const square of ['b5', 'd4', 'a3']) await fix(app, square);
  await expect(total(app)).toHaveText('2 solutions fit this board');
  await app.button('Play from here').click();
  await dialog(app).getByRole('button', { name: 'Play' }).click();
  // Only No touching lets b5 and e2 share a diagonal.
  await app.click('e2', 'c1');
  await expect(app.card('Result')).toContainText('with a look at the answer');
});

test('marks a pasted list, and shows the picture of a missing solution', async ({ app }) => {
  const list = [...EIGHT.toSpliced(40, 2), EIGHT[0], [0, 1, 2, 3, 4, 5, 6, 7]];
  await app.paste(list.map((columns) => columns.join(' ')).join('\n'));
  await app.button('Mark the whole list…').click();
  const marks = app.page.getByRole('dialog', { name: 'The whole list' });
  await expect(marks.getByRole('status')).toHaveText('92 boards, with 90 of the 92 solutions of 8 × 8.');
  await expect(app.card('Wrong: 1')).toContainText(/Board 92.*share a diagonal/);
  await expect(app.card('Repeated: 1')).toContainText('Board 91 It repeats board 1.');
  await app.button('Solution 42').click();
  await expect(marks.getByRole('img', { name: 'Solution 42' })).toBeVisible();
  expect(await findings(app.page)).toEqual([]);
});

test('the keys step through enlarged solutions', async ({ app }) => {
  await open(app, 8);
  await expect(total(app)).toContainText('92');
  await app.button('Enlarge').click();
  for (const [key, number] of [
    ['ArrowRight', 2],
    ['End', 92],
    ['ArrowLeft', 91],
    ['Home', 1],
  ]) {
    await app.press(key);
    await expect(dialog(app).getByRole('heading')).toHaveText(`Solution ${number}`);
  }
});
