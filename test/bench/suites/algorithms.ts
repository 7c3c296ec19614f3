import { setTimeout as sleep } from 'node:timers/promises';
import { openAlgorithms } from '../../support/algorithms';
import { inApp } from '../in-app';
import { atMost, figure, percentile } from '../measure.js';

const SEARCHES = ['Scan', 'Sets', 'Bitmask'];

const timeOpening = (page) =>
  page.getByRole('tab', { name: 'Algorithms' }).evaluate((tab) =>
    window.timeToFrame(
      () => tab.click(),
      () => document.querySelector('[role="tree"]'),
    ),
  );

/** Jumps all over the run, and takes a step each way after each jump. */
const timeMoves = (scrubber) =>
  scrubber.evaluate(async (slider) => {
    const times = [];
    for (let jump = 1; jump <= 40; jump++) {
      slider.value = Math.floor(((jump * 0.618034) % 1) * slider.max);
      times.push(await window.timeToFrame(() => slider.dispatchEvent(new Event('input', { bubbles: true }))));
      for (const key of ['ArrowRight', 'ArrowLeft'])
        times.push(await window.timeToFrame(() => dispatchEvent(new KeyboardEvent('keydown', { key }))));
    }
    return times;
  });

/** The gaps between frames, until the run has passed this share of its steps. */
const framesUntil = (scrubber, share) =>
  scrubber.evaluate(async (slider, share) => {
    const gaps = [];
    for (let before = performance.now(); slider.valueAsNumber < share * slider.max; before += gaps.at(-1)) {
      await new Promise(requestAnimationFrame);
      gaps.push(performance.now() - before);
    }
    return gaps;
  }, share);

async function* wholeRun(app) {
  const devtools = await app.page.context().newCDPSession(app.page);
  const { scrubber, speed } = await openAlgorithms(app, 'Sets', 12);
  await speed.focus();
  await app.press('End');
  await app.page.getByRole('main').getByRole('button', { name: 'Play' }).click();
  const gaps = [];
  const heaps = [];
  for (const share of [0.25, 0.5, 0.75, 1]) {
    gaps.push(...(await framesUntil(scrubber, share)));
    await devtools.send('HeapProfiler.collectGarbage');
    heaps.push((await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
  }
  yield atMost(
    'Algorithms: between frames at full speed on 12 × 12, 99th percentile',
    percentile(gaps, 0.99),
    50,
  );
  yield {
    work: 'Algorithms: the page’s heap after each quarter of that run',
    measured: `${heaps.map(figure).join(', ')} MB`,
    target: 'levels off',
    met: Math.max(...heaps) < 1.25 * heaps[0],
  };

  await devtools.send('Performance.enable');
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  await sleep(2000);
  const before = await busy();
  await sleep(3000);
  yield atMost('Algorithms: the page’s work in 3 s at rest', ((await busy()) - before) * 1000, 5);
}

async function* measure(app) {
  await sleep(1000);
  yield atMost('Algorithms: opening the view for the first time', await timeOpening(app.page), 50);
  await app.show('Play');
  yield atMost('Algorithms: coming back to it', await timeOpening(app.page), 50);
  for (const search of SEARCHES) {
    const times = await timeMoves((await openAlgorithms(app, search, 10)).scrubber);
    const work = `Algorithms: a step or a scrub with ${search} on 10 × 10, slowest of ${times.length}`;
    yield atMost(work, Math.max(...times), 50);
  }
  const whole = await timeMoves((await openAlgorithms(app, 'Scan', 6)).scrubber);
  yield atMost('Algorithms: the same with the whole tree of 6 × 6', Math.max(...whole), 50);
  yield* wholeRun(app);
}

export default () => inApp(measure);
