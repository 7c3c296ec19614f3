import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchApp } from '../support/app';
import prepareDesktop from '../support/desktop';

/** Runs in the page. A timer set during a frame fires once that frame has been drawn. */
function defineTimeToFrame() {
  window.timeToFrame = async (act, done = () => true) => {
    const started = performance.now();
    act();
    let shown;
    do {
      await new Promise(requestAnimationFrame);
      shown = done();
    } while (!shown);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - started;
  };
}

/**
 * Yields the rows of `measure(app, folder)`, run on a fresh app whose page has `timeToFrame(act, done)`.
 * `stock(folder)` may first fill the app's folder.
 */
export async function* inApp(measure, stock = () => {}) {
  const leaveDesktop = await prepareDesktop();
  const folder = mkdtempSync(join(tmpdir(), 'queenside-'));
  stock(folder);
  const app = await launchApp(folder);
  try {
    await app.page.evaluate(defineTimeToFrame);
    yield* measure(app, folder);
  } finally {
    await app.close();
    leaveDesktop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
