import { afterEach, expect, test, vi } from 'vitest';
import { findRuntime } from '../../../../electron/launch/runtime';

afterEach(() => vi.unstubAllEnvs());

test('an override that holds no Electron is named, and nothing else is tried', () => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', 'docs');
  expect(findRuntime().error).toMatch(/^ELECTRON_OVERRIDE_DIST_PATH is set, but there is no docs/);
});
