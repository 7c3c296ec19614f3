import { defineConfig } from '@playwright/test';
import { hasDisplay } from './electron/launch/display';

export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/support/desktop.ts',
  tsconfig: './tsconfig.json',
  // Each worker needs a display of its own, and a real desktop is only one.
  workers: hasDisplay() ? 1 : 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
