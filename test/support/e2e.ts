import { test as base, expect } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchApp } from './app';

export { expect };

export const test = base.extend({
  /** An empty folder for the app's data and the test's own files. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'queenside-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  /** Starts the app on that folder, as often as the test likes. An error in the page fails the test. */
  launch: async ({ folder }, use) => {
    const started = [];
    const errors = [];
    await use(async (options) => {
      const app = await launchApp(folder, options);
      app.page.on('pageerror', (error) => errors.push(error));
      started.push(app);
      return app;
    });
    for (const app of started) await app.close();
    expect(errors).toEqual([]);
  },

  app: async ({ launch }, use) => use(await launch()),
});
