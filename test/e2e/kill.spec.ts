import fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../support/e2e';

const KILLS = Number(process.env.KILLS ?? 20);
const KEYS = [
  'Enter',
  'Enter',
  'x',
  'x',
  'ArrowRight',
  'ArrowDown',
  'ArrowLeft',
  'ArrowUp',
  'ControlOrMeta+z',
  'ControlOrMeta+y',
];
const anyKey = fc.oneof(
  { arbitrary: fc.constantFrom(...KEYS), weight: 25 },
  { arbitrary: fc.constant('ControlOrMeta+n'), weight: 1 },
);
const anyRound = fc.record({
  afterMs: fc.integer({ min: 50, max: 900 }),
  lingerMs: fc.nat(70),
  keys: fc.array(anyKey, { minLength: 99, maxLength: 99 }),
});

/** The board, and whether there is anything to undo and to redo. Runs in the page. */
function readState() {
  const cells = [...document.querySelectorAll('[role="gridcell"]')].map(
    (cell) => cell.ariaLabel.split(', ')[1][0],
  );
  const button = (name) =>
    [...document.querySelectorAll('button')].find(
      (each) => (each.ariaLabel ?? each.textContent).trim() === name,
    );
  return [cells.join(''), button('Undo').ariaDisabled, button('Redo').ariaDisabled].join();
}

test(`after each of ${KILLS} kills during play, the game reopens in a state that it passed through`, async ({
  launch,
}) => {
  test.setTimeout(KILLS * 20_000);
  let app = await launch();
  const seen = new Set();
  for (const { afterMs, lingerMs, keys } of fc.sample(anyRound, {
    seed: 7,
    unbiased: true,
    numRuns: KILLS,
  })) {
    const states = [await app.page.evaluate(readState)];
    // Writes trail the moves, so a kill straight after one falls anywhere within the saving of others.
    const end = performance.now() + afterMs;
    for (let at = 0; performance.now() < end; at++) {
      await app.press(keys[at % keys.length]);
      states.push(await app.page.evaluate(readState));
    }
    await sleep(lingerMs);
    await app.kill();

    app = await launch();
    const reopened = await app.page.evaluate(readState);
    expect(states).toContain(reopened);
    await expect(app.page.getByRole('alert')).toHaveCount(0);
    seen.add(reopened);
  }
  expect(seen.size).toBeGreaterThan(KILLS / 4);
});
