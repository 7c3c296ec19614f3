import fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';
import { anySquares } from '../../support/boards';
import { peaceful } from '../../support/oracle';
import { inApp } from '../in-app';
import { atMost, percentile } from '../measure.js';

/** Boards of every size, with and without conflicts, asked about while the app counts 22 × 22. */
async function* adviceUnderLoad(app) {
  const anyAttempt = fc.integer({ min: 4, max: 32 }).chain((size) =>
    fc.tuple(anySquares(size, 2 * size), fc.boolean()).map(([queens, calm]) => ({
      puzzle: { size, queens: [], blocked: [] },
      queens: calm ? peaceful(queens) : queens,
      crosses: [],
    })),
  );
  const attempts = fc.sample(anyAttempt, { seed: 3, numRuns: 500, unbiased: true });
  await app.show('Solutions');
  await app.setSize(22);
  await app.page.getByRole('button', { name: /^Count/ }).click();
  await sleep(1500);
  const times = await app.page.evaluate(async (attempts) => {
    const taken = [];
    for (const attempt of attempts) {
      for (const request of ['check', 'hint']) {
        const started = performance.now();
        const reply = await window.queenside.ask(-1, request, attempt);
        if (!reply.ok) throw new Error(reply.error);
        taken.push(performance.now() - started);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    }
    return taken;
  }, attempts);
  await app.page.getByRole('button', { name: /^Stop/ }).click();
  yield atMost('Check and Hint while a count fills every core, 99th percentile', percentile(times, 0.99), 20);
  yield atMost(`the slowest of those ${times.length}`, Math.max(...times), 250);
}

export default () => inApp(adviceUnderLoad);
