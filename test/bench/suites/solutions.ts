import { range } from '@shared/range';
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { inApp } from '../in-app';
import { atMost, figure, median } from '../measure.js';

const FULL_PAGE = '[role="listbox"][aria-busy="false"] [role="option"]';
const FIRST_BOARD = '[role="listbox"] [role="option"][aria-label*=": "]';
const HEAT_MAP = '[aria-label="Heat map"] [aria-label*="solution"]';

/** From entering text in a field to the frame that shows `selector`. */
const timeEntering = (page, name, text, selector) =>
  page.getByRole('textbox', { name }).evaluate(
    (field, [text, selector]) =>
      window.timeToFrame(
        () => {
          field.value = text;
          field.dispatchEvent(new Event('input', { bubbles: true }));
          field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
        },
        () => document.querySelector(selector),
      ),
    [String(text), selector],
  );

const timeSize = (page, size, selector) => timeEntering(page, 'Board size', size, selector);

const timeUntil = (page, selector) =>
  page.evaluate(
    (selector) =>
      window.timeToFrame(
        () => {},
        () => document.querySelector(selector),
      ),
    selector,
  );

const timeOpening = (page) =>
  page.getByRole('tab', { name: 'Solutions' }).evaluate((tab) =>
    window.timeToFrame(
      () => tab.click(),
      () => document.querySelector('[role="listbox"]'),
    ),
  );

/** Each size comes straight after the one before, whose count may still be running. */
async function* firstPages(page) {
  const times = [];
  for (const size of range(17).map((at) => at + 4)) {
    times.push(await timeSize(page, size, FULL_PAGE));
    await sleep(150);
  }
  yield atMost('Solutions: the first page, median of sizes 4 to 20', median(times), 100);
  yield atMost('Solutions: the first page, slowest of those', Math.max(...times), 100);

  const [boards, pages] = [[], []];
  for (const size of range(12).map((at) => at + 21)) {
    boards.push(await timeSize(page, size, FIRST_BOARD));
    pages.push(boards.at(-1) + (await timeUntil(page, FULL_PAGE)));
    await sleep(150);
  }
  yield atMost('Solutions: the first board, slowest of sizes 21 to 32', Math.max(...boards), 300);
  yield atMost('Solutions: the first page, slowest of those', Math.max(...pages), 600);
}

async function* heatMaps(page) {
  await timeSize(page, 8, HEAT_MAP);
  await sleep(500);
  yield atMost('Solutions: the count and heat map of 12', await timeSize(page, 12, HEAT_MAP), 100);
  yield {
    work: 'Solutions: the count and heat map of 16',
    measured: `${figure(await timeSize(page, 16, HEAT_MAP))} ms`,
  };
}

async function* jumps(page) {
  const times = [];
  for (const jump of range(20)) {
    const number = Math.ceil((((jump + 1) * 0.618034) % 1) * 14_772_512);
    times.push(await timeEntering(page, 'Go to number', number, `${FULL_PAGE}[aria-posinset="${number}"]`));
  }
  yield {
    work: 'Solutions: Go to number on 16',
    measured: `median ${figure(median(times))} ms, slowest ${figure(Math.max(...times))} ms`,
  };
}

/** The browser reports only tasks over 50 ms, so the trace supplies the longest. */
async function longestTaskIn(devtools, work) {
  const events = [];
  devtools.on('Tracing.dataCollected', ({ value }) => events.push(...value));
  await devtools.send('Tracing.start', { categories: 'disabled-by-default-devtools.timeline,__metadata' });
  await work();
  const complete = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
  await devtools.send('Tracing.end');
  await complete;
  const mains = events.filter(({ args }) => /^Cr(Renderer|Browser)Main$/.test(args?.name));
  const tasks = events.filter(
    ({ name, dur, pid, tid }) =>
      name === 'RunTask' && dur && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  assert.ok(tasks.length > 0);
  return tasks.reduce((longest, { dur }) => Math.max(longest, dur), 0) / 1000;
}

async function dragAcross(page, { x, y, width, height }) {
  await page.mouse.move(x + width + 7, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width + 7, y + height, { steps: 200 });
  await page.mouse.up();
}

/** Turns each page as soon as the one before is full. */
const turnPages = (page, count) =>
  page.getByRole('listbox').evaluate(async (gallery, count) => {
    for (let turned = 0; turned < count; turned++) {
      gallery.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true }));
      do await scheduler.postTask(() => {});
      while (gallery.ariaBusy === 'true');
    }
  }, count);

/** In megabytes, over all of the app's processes. */
async function memoryOf(app, devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  await sleep(2000);
  const processes = await app.electron.evaluate(({ app }) => app.getAppMetrics());
  return processes.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024;
}

async function* measure(app) {
  const { page } = app;
  const devtools = await page.context().newCDPSession(page);
  await sleep(1000);
  yield atMost('Solutions: opening the view for the first time', await timeOpening(page), 50);
  await app.show('Play');
  yield atMost('Solutions: coming back to it', await timeOpening(page), 50);
  yield* heatMaps(page);
  yield* jumps(page);
  await timeEntering(page, 'Go to number', 1, FULL_PAGE);

  const box = await page.getByRole('listbox').boundingBox();
  const longest = await longestTaskIn(devtools, () => dragAcross(page, box));
  await page.locator(`${FULL_PAGE}[aria-posinset="14772512"]`).waitFor();
  yield atMost('Solutions: the longest main-thread task while dragging across 16', longest, 50);

  await timeEntering(page, 'Go to number', 1, FULL_PAGE);
  await turnPages(page, 100);
  const early = await memoryOf(app, devtools);
  await turnPages(page, 9_900);
  const growth = (await memoryOf(app, devtools)) - early;
  yield atMost('Solutions: more memory after 10,000 pages than after 100, all processes', growth, 20, 'MB');
}

export default async function* () {
  yield* inApp(measure);
  // A second app, which remembers no count.
  yield* inApp(async function* (app) {
    await app.show('Solutions');
    await app.page.locator(HEAT_MAP).first().waitFor();
    yield* firstPages(app.page);
  });
}
