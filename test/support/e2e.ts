/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from the pattern */
import { test as base, expect } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchApp } from './app';
import { startDisplay } from './desktop';
import { pageErrors } from './page-errors';

export { expect };

export const makeFolder = () => mkdtempSync(join(tmpdir(), 'queenside-'));
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

export const test = base.extend({
  /** Tests that shared a display would share the focus and the clipboard. The first worker has that of the setup. */
  display: [
    async ({}, use, { parallelIndex }) => {
      const close = parallelIndex > 0 ? await startDisplay() : undefined;
      await use();
      close?.();
    },
    { scope: 'worker', auto: true },
  ],

  /** Any error in a page fails the test, unless the test has called this with words from it. Then it must happen. */
  expectPageError: [
    async ({}, use) => {
      const expected = [];
      pageErrors.clear();
      await use((words) => expected.push(expect.stringContaining(words)));
      expect([...pageErrors], 'errors in the page').toEqual(expected);
    },
    { auto: true },
  ],

  /** An empty folder for the app's data and the test's own files. */
  folder: async ({}, use) => {
    const folder = makeFolder();
    await use(folder);
    removeFolder(folder);
  },

  /** Starts the app on that folder, as often as the test likes. */
  launch: async ({ folder }, use) => {
    const started = [];
    await use(async (options) => {
      const app = await launchApp(folder, options);
      started.push(app);
      return app;
    });
    for (const app of started) await app.close();
  },

  app: async ({ launch }, use) => use(await launch()),
});
