import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { runnerImport } from 'vite';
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

/** `npm run dev` runs on the same Electron as everything else. */
async function chooseRuntime() {
  const { module } = await runnerImport('./electron/launch/runtime.ts', sharedConfig);
  const runtime = module.findRuntime();
  if (!runtime.ok) throw new Error(runtime.error);
  const passed = JSON.parse(process.env.ELECTRON_CLI_ARGS ?? '[]');
  process.env.ELECTRON_EXEC_PATH = runtime.value.executable;
  process.env.ELECTRON_CLI_ARGS = JSON.stringify([...runtime.value.flags, ...passed]);
}

export default defineConfig(async ({ command }) => {
  if (command === 'serve') await chooseRuntime();
  return {
    main: commonJs({
      main: 'electron/main.ts',
      cli: 'electron/cli/main.ts',
      worker: 'electron/workers/worker.ts',
      package: 'scripts/package.ts',
    }),
    preload: commonJs({ preload: 'electron/preload.ts' }),
    renderer: {
      resolve: sharedConfig.resolve,
      root: 'renderer',
      plugins: [svelte({ configFile: false })],
      build: {
        minify: true,
        license,
        modulePreload: false,
        rolldownOptions: {
          input: 'renderer/index.html',
          // Has V8 compile the whole bundle at once, so that its code cache holds all of it for the next launch.
          output: { postBanner: '//# allFunctionsCalledOnLoad' },
        },
      },
    },
  };
});
