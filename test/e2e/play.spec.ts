import { expect, test } from '../support/e2e';
import { shareOneApp } from '../support/shared-app';

shareOneApp();

const WINS = [
  { size: 4, squares: ['b4', 'd3', 'a2', 'c1'], number: 'No. 1 of 2' },
  { size: 8, squares: ['h8', 'd7', 'a6', 'c5', 'f4', 'b3', 'g2', 'e1'], number: 'No. 92 of 92' },
];

for (const { size, squares, number } of WINS) {
  test(`${size} × ${size} is won by mouse`, async ({ launch }) => {
    const app = await launch();
    await app.setSize(size);
    await app.click(...squares);
    await expect(app.card('Result')).toContainText(/Solved!.*You took \d+:\d\d, all on your own/s);
    await expect(app.card('Result')).toContainText(number);
    await expect(app.card('Result')).toContainText('1 solution of this size in your collection');
    await app.button(`Try ${size + 1} × ${size + 1}`).click();
    await expect(app.page.getByRole('gridcell')).toHaveCount((size + 1) ** 2);
  });

  test(`${size} × ${size} is won by keyboard`, async ({ app }) => {
    await app.setSize(size);
    await app.press('Control+Home');
    for (const [row, square] of squares.entries()) {
      const across = Array(square.charCodeAt(0) - 97).fill('ArrowRight');
      await app.press('Home', ...across, row % 2 ? 'Enter' : 'Space', 'ArrowDown');
    }
    await expect(app.card('Result')).toContainText(number);
  });
}

test('each kind of conflict is named, with its lane', async ({ app }) => {
  const kinds = [
    ['h5', 'd5 and h5 share row 5'],
    ['d2', 'd5 and d2 share column d'],
    ['h1', 'd5 and h1 share a diagonal'],
    ['a2', 'd5 and a2 share a diagonal'],
  ];
  await app.click('d5');
  for (const [rival, words] of kinds) {
    await app.click(rival);
    await expect(app.card('Conflicts')).toHaveText(`1 conflict ${words}`);
    await expect(app.cell('d5')).toHaveAccessibleName(`d5, queen, in conflict with ${rival}`);
    await app.click(rival);
  }
  await expect(app.card('Conflicts')).toBeHidden();
});

test('a given queen in conflict has a frame around her ring', async ({ app }) => {
  await app.paste('qs-px6c8qsnsrf5xtwjw');
  await app.button('Open board').click();
  await app.cell('j10').waitFor();
  await app.click('e5');
  const [frame, square] = [
    await app.page.locator('.given-frame').boundingBox(),
    await app.cell('e7').boundingBox(),
  ];
  for (const side of ['x', 'y', 'width']) expect(frame[side]).toBeCloseTo(square[side], -1);
});

test('1 3 0 4 2 shows exactly two conflicts, both on diagonals', async ({ app }) => {
  await app.setSize(5);
  await app.click('b5', 'd4', 'a3', 'e2', 'c1');
  await expect(app.card('Conflicts').getByRole('listitem')).toHaveText([
    /b5 and e2 share a diagonal/,
    /a3 and c1 share a diagonal/,
  ]);
});

test('more than n queens are allowed, and lifting one can win', async ({ app }) => {
  await app.setSize(4);
  await app.click('a4', 'b4', 'd3', 'a2', 'c1');
  await expect(app.card('Game')).toContainText('5 of 4 queens');
  await app.click('a4');
  await expect(app.card('Result')).toContainText('Solved!');
});

test('a drag moves a queen in one step, and never onto another', async ({ app }) => {
  await app.click('a1', 'h8');
  await app.drag('a1', 'c5');
  await app.drag('c5', 'h8');
  expect(await app.squares('queen')).toEqual(['h8', 'c5']);
  await app.press('ControlOrMeta+z');
  expect(await app.squares('queen')).toEqual(['h8', 'a1']);
});

test('a right-drag crosses out or erases many squares in one step, and passes over queens', async ({
  app,
}) => {
  await app.click('c1');
  await app.drag('a1', 'e1', 'right');
  expect(await app.squares('crossed')).toEqual(['a1', 'b1', 'd1', 'e1']);
  await app.drag('b1', 'd1', 'right');
  expect(await app.squares('crossed')).toEqual(['a1', 'e1']);
  await app.button('Undo').click();
  await app.button('Undo').click();
  expect(await app.squares('crossed')).toEqual([]);
  expect(await app.squares('queen')).toEqual(['c1']);
});

test('the switch lets one button cross out, and so does X', async ({ app }) => {
  await app.press('x');
  await app.page.getByRole('radio', { name: 'Cross' }).click();
  await app.drag('a2', 'a4');
  await app.click('h1', 'a3');
  expect(await app.squares('crossed')).toEqual(['a8', 'a4', 'a2', 'h1']);
  expect(await app.squares('queen')).toEqual(['a3']);
});

test('the Cross tool is offered on one coloured board, and is remembered', async ({ launch }) => {
  const before = await launch();
  await expect(before.card('Your clicks')).toBeHidden();
  await before.show('Puzzles');
  await before.button('New puzzle').click();
  await before.button('Use Cross').click();
  await expect(before.card('Your clicks')).toBeHidden();
  await before.close();

  const app = await launch();
  // The puzzle's picture may have blocked any square.
  await app.more('Free play');
  await app.card('Game').getByText('Free play').waitFor();
  await app.cell('a1').dblclick();
  await app.press('ArrowUp', 'Enter', 'ArrowUp', 'Enter', 'Enter');
  expect([await app.squares('queen'), await app.squares('crossed')]).toEqual([['a3', 'a1'], ['a2']]);
});

test('a cross on the last open square raises the alarm only if it stays', async ({ launch }) => {
  const app = await launch();
  await app.setSize(4);
  await app.page.getByRole('radio', { name: 'Cross' }).click();
  await app.cell('b4').dblclick();
  await app.page.clock.install({ time: 0 });
  await app.page.clock.pauseAt(60_000);
  await app.click('d3');
  expect([await app.squares('crossed'), await app.card('Stuck').isVisible()]).toEqual([['d3'], false]);
  await app.page.clock.runFor(1000);
  await expect(app.card('Stuck')).toContainText('row 3');
});

test('an offer that is ignored is not made again', async ({ app }) => {
  await app.show('Puzzles');
  await app.button('New puzzle').click();
  await app.card('Your clicks').waitFor();
  await app.more('New game');
  await expect(app.card('Your clicks')).toBeHidden();
});

/** Touches the first square or button, slides over the others, and lifts. Taps bear their own times, so a slow machine keeps them close. */
async function touch(app, targets, taps = 1, afterEach = () => {}) {
  const screen = await app.page.context().newCDPSession(app.page);
  const boxes = await Promise.all(
    targets.map((target) => (typeof target === 'string' ? app.cell(target) : target).boundingBox()),
  );
  let timestamp = Date.now() / 1000;
  const send = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.05) });
  for (let tap = 0; tap < taps; tap++) {
    for (const [at, { x, y }] of boxes.entries())
      await send(at === 0 ? 'touchStart' : 'touchMove', { x: x + 9, y: y + 9 });
    await send('touchEnd');
    await afterEach();
  }
}

test('a finger places, moves and crosses out', async ({ app }) => {
  await touch(app, ['b2']);
  await touch(app, ['b2', 'c4', 'd6']);
  await touch(app, ['h1']);
  await touch(app, ['a8', 'c8']);
  await expect.poll(() => app.squares('crossed')).toEqual(['a8', 'b8', 'c8']);
  expect(await app.squares('queen')).toEqual(['d6', 'h1']);
});

test('double taps make queens with the Cross tool, and a tap too many leaves the win', async ({ app }) => {
  await app.setSize(4);
  await app.page.getByRole('radio', { name: 'Cross' }).click();
  for (const square of ['b4', 'd3', 'a2']) await touch(app, [square], 2);
  await touch(app, ['c1'], 3);
  await expect(app.card('Result')).toContainText('Solved!');
  expect(await app.squares('queen')).toEqual(['b4', 'd3', 'a2', 'c1']);
});

test('a double tap on a button does not play on the board that takes its place', async ({ app }) => {
  await app.show('Puzzles');
  await touch(app, [app.button('Start: Lesson, no. 1')], 2, () => app.cell('a1').waitFor());
  // Any tap within 400 ms of the last would be the double tap's too.
  await app.page.waitForTimeout(700);
  await expect(app.button('Undo')).toBeDisabled();
  await touch(app, ['d3']);
  await expect(app.cell('d3')).toHaveAccessibleName(/^d3, queen/);
});

test('dots can be turned off, and are never crosses', async ({ app }) => {
  await app.click('a1');
  await expect(app.cell('h8')).toHaveAccessibleName('h8, empty, attacked');
  await app.button('Settings').click();
  await app.page.getByLabel('Dim and dot').uncheck();
  await app.button('Done').click();
  await expect(app.cell('h8')).toHaveAccessibleName('h8, empty');
});

test('restart and the bookmark are moves like any other', async ({ app }) => {
  await app.click('a8');
  await app.press('b');
  await app.click('c7', 'e6');
  await app.more('Restart');
  expect(await app.squares('queen')).toEqual([]);
  await app.menu('undo');
  await expect.poll(() => app.squares('queen')).toEqual(['a8', 'c7', 'e6']);
  await app.more('Return to bookmark');
  expect(await app.squares('queen')).toEqual(['a8']);
});

test('stepping through sizes keeps the way back to the game being played', async ({ app }) => {
  await app.click('a8');
  await app.button('Larger board').click();
  await app.button('Larger board').click();
  await app.more('New game');
  await app.button('Go back').click();
  await expect(app.card('Game')).toContainText('1 of 8 queens');
});

test('sizes 2 and 3 say that no solution exists, and a bad size gets a message', async ({ app }) => {
  for (const size of [2, 3]) {
    await app.setSize(size);
    await expect(app.card('No solution')).toContainText(`${size} × ${size}`);
  }
  for (const size of ['0', '-1', '2.5', '33', 'abc', '']) {
    await app.setSize(size);
    await expect(app.page.getByRole('alert')).toHaveText(
      `The size must be a whole number from 1 to 32${size && `, not "${size}"`}.`,
    );
    await expect(app.page.getByRole('gridcell')).toHaveCount(9);
  }
});

test('the controls hold still when cards appear, and all fit in the smallest window', async ({ launch }) => {
  const app = await launch();
  await app.page.setViewportSize({ width: 640, height: 430 });
  const place = await app.card('Controls').boundingBox();
  await app.click('a8', 'b7');
  await app.press('c');
  await app.card('Check').waitFor();
  expect(await app.card('Controls').boundingBox()).toEqual(place);
  for (const part of [app.card('Controls'), app.page.getByRole('grid')])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test('after a win and a restart the game says why the clock stands still', async ({ app }) => {
  await app.setSize(4);
  await app.click('b4', 'd3', 'a2', 'c1');
  await app.more('Restart');
  await expect(app.card('Already won')).toContainText('The clock stopped for good');
});

test('a move makes a sound unless it is muted, and then nothing runs', async ({ app }) => {
  await app.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      globalThis.heard = this.context;
      start.call(this, at);
    };
  });
  await app.button('Mute').click();
  await app.click('a8');
  await expect.poll(() => app.page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await app.page.evaluate(() => 'heard' in globalThis)).toBe(false);
  await app.press('m');
  await app.click('c7');
  await expect.poll(() => app.page.evaluate(() => globalThis.heard?.state)).toBe('suspended');
});
