import { defineConfig } from 'electron-vite';
import { sharedConfig } from './vite.shared.js';

// CommonJS starts faster than ES modules, and a sandboxed preload can be nothing else.
const commonJs = (input) => ({
  externalizeDeps: false,
  rolldownOptions: {
    input,
    output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
  },
});

export default defineConfig({
  main: {
    ...sharedConfig,
    build: commonJs({ cli: 'electron/cli/main.ts', worker: 'electron/solver/worker.ts' }),
  },
});
