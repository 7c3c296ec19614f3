import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { sharedConfig } from './scripts/build/shared-config.js';

const SHARED = 'test/unit/shared/**/*.test.ts';
const RENDERER = 'test/unit/renderer/**/*.test.ts';

export default defineConfig({
  ...sharedConfig,
  test: {
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 60_000,
    // By default Vitest leaves a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['test/unit/**/*.test.ts'], exclude: [SHARED, RENDERER] },
      },
      // These mock nothing, so they can share their modules, loaded and compiled once.
      { extends: true, test: { name: 'shared', include: [SHARED], isolate: false } },
      {
        extends: true,
        plugins: [svelte({ configFile: false })],
        resolve: { conditions: ['browser'] },
        test: { name: 'renderer', include: [RENDERER], environment: 'happy-dom' },
      },
    ],
  },
});
