import { inApp } from '../in-app';
import { atMost, percentile, repeat } from '../measure.js';
import { mainThreadMeter } from '../processes';

/** Enough that one hiccup of the machine does not decide the 95th percentile. */
const SAMPLES = 400;

async function* crowdedBoard(app, queens) {
  const crowd = (at) => (at * 389) % 1024 < queens;
  await app.paste(
    repeat(32, (row) => repeat(32, (col) => (crowd(row * 32 + col) ? 'Q' : '.')).join('')).join('\n'),
  );
  await app.button('Open board').click();
  await app.card('Game').getByText(`${queens} of 32`).waitFor();

  const { mouse } = app.page;
  const meter = await mainThreadMeter(app.page);
  const { x, y, width } = await app.page.getByRole('grid').boundingBox();
  const goTo = (at) =>
    mouse.move(x + (((at % 32) + 0.5) * width) / 32, y + ((((at >> 5) % 32) + 0.5) * width) / 32);
  const costs = { 'a hover': [], 'a move': [], 'a step of a drag that crosses out': [] };
  for (let at = 0; at < SAMPLES; at++) {
    costs['a hover'].push(await meter(() => goTo(at * 77)));
    await meter(() => app.press(at % 31 === 0 ? 'Home' : at % 13 === 0 ? 'ArrowDown' : 'ArrowRight'));
    costs['a move'].push(await meter(() => app.press('Enter')));
  }
  await mouse.down({ button: 'right' });
  for (let at = 0; at < SAMPLES; at++)
    costs['a step of a drag that crosses out'].push(await meter(() => goTo(at * 33 + (at >> 5) * 3)));
  await mouse.up({ button: 'right' });
  for (const [what, each] of Object.entries(costs)) {
    yield atMost(
      `${what} among ${queens} queens on 32 × 32, main thread, 95th percentile`,
      percentile(each, 0.95),
      8,
    );
  }
}

export default () =>
  inApp(async function* (app) {
    for (const queens of [32, 500]) yield* crowdedBoard(app, queens);
  });
