import { setTimeout as sleep } from 'node:timers/promises';
import { inApp } from '../in-app';
import { figure, median } from '../measure.js';

/** Until the tab's view has drawn a control. */
const timeView = (app, name) =>
  app.page.getByRole('tab', { name }).evaluate((tab) =>
    window.timeToFrame(
      () => tab.click(),
      () => tab.ariaSelected === 'true' && document.querySelector('#view input'),
    ),
  );

async function* views(app) {
  await sleep(2000);
  const times = { Puzzles: [], Solutions: [], Algorithms: [], Play: [] };
  for (let round = 0; round < 8; round++) {
    for (const [name, each] of Object.entries(times)) {
      each.push(await timeView(app, name));
      await sleep(300);
    }
  }
  for (const [name, [first, ...later]] of Object.entries(times)) {
    const measured = `${figure(first)} ms the first time, then ${figure(median(later))} ms`;
    yield {
      work: `changing view to ${name}`,
      measured,
      target: 'at most 50 ms',
      met: Math.max(first, median(later)) <= 50,
    };
  }
}

export default () => inApp(views);
