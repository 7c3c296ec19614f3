import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { fontLicences } from './scripts/build/font-licences.js';
import { sharedConfig } from './scripts/build/shared-config.js';

/** The licences of the libraries that a bundle holds. */
const license = { fileName: 'licences.md' };

// CommonJS starts faster than ES modules, and a sandboxed preload can be nothing else.
const commonJs = (input) => ({
  ...sharedConfig,
  build: {
    externalizeDeps: false,
    license,
    rolldownOptions: {
      input,
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
});

export default defineConfig({
  main: commonJs({
    main: 'electron/main.ts',
    cli: 'electron/cli/main.ts',
    worker: 'electron/workers/worker.ts',
    'search-worker': 'electron/workers/search-worker.ts',
  }),
  preload: commonJs({ preload: 'electron/preload.ts' }),
  renderer: {
    resolve: sharedConfig.resolve,
    root: 'renderer',
    plugins: [svelte({ configFile: false }), fontLicences],
    build: {
      minify: true,
      // One bundle launches fastest, and no network has to carry it.
      chunkSizeWarningLimit: 1000,
      license,
      modulePreload: false,
      rolldownOptions: {
        input: 'renderer/index.html',
        // Has V8 compile the whole bundle at once, so that its code cache holds all of it for the next launch.
        output: { postBanner: '//# allFunctionsCalledOnLoad' },
      },
    },
  },
});
