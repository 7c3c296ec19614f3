import { defineConfig } from 'vitest/config';
import { sharedConfig } from './vite.shared.js';

export default defineConfig({
  ...sharedConfig,
  test: { include: ['test/unit/**/*.test.ts'], setupFiles: ['test/support/seed.ts'], testTimeout: 60_000 },
});
