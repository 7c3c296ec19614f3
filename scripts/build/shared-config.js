import { fileURLToPath } from 'node:url';
import { assemblyScript } from './assemblyscript.js';

/** What the app's build, the tests and the benchmark have in common. */
export const sharedConfig = {
  resolve: { alias: { '@shared': fileURLToPath(new URL('../../shared', import.meta.url)) } },
  plugins: [assemblyScript],
};
