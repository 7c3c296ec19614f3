import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { sharedConfig } from './scripts/build/shared-config.js';

const SHARED = 'test/unit/shared/**/*.test.ts';
const RENDERER = 'test/unit/renderer/**/*.test.ts';

/**
 * Vitest reads an imported name through a getter at every use, which makes the searches several times slower than they
 * are in the app. This reads each name once. Nothing else changes, since shared/ has no cycles and exports only constants.
 */
const importOnce = {
  name: 'import-once',
  enforce: 'post',
  transform(code, id) {
    if (!id.startsWith(`${sharedConfig.resolve.alias['@shared']}/`)) return;
    const once = (_, names, from) => `const {${names.replaceAll(' as ', ': ')}} = await import(${from});`;
    return { code: code.replace(/^import \{([^}]*)\} from ("[^"]+");/gm, once), map: null };
  },
};

export default defineConfig({
  ...sharedConfig,
  plugins: [...sharedConfig.plugins, importOnce],
  test: {
    setupFiles: ['test/support/seed.ts'],
    // Loading extra certificates would triple the time that each of several hundred commands takes to start.
    env: { NODE_EXTRA_CA_CERTS: '' },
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
        test: { name: 'renderer', include: [RENDERER], environment: 'happy-dom', isolate: false },
      },
    ],
  },
});
