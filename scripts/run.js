// `node scripts/run.js NAME [ARGS…]` runs scripts/NAME.ts, since Node 20 reads no TypeScript.

import { join } from 'node:path';
import { runnerImport } from 'vite';
import { sharedConfig } from './build/shared-config.js';

const [name, ...args] = process.argv.slice(2);
const { module } = await runnerImport(join(import.meta.dirname, `${name}.ts`), sharedConfig);
try {
  process.exitCode = await module.default(args);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
