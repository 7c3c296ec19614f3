import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { downloadedRuntime, findRuntime } from '../../../../electron/launch/runtime';

afterEach(() => vi.unstubAllEnvs());

test('an override that holds no Electron is named, and nothing else is tried', () => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', 'docs');
  expect(findRuntime().error).toMatch(/^ELECTRON_OVERRIDE_DIST_PATH is set, but there is no docs/);
});

test('a download that fails gives its cause, and a command that works in any folder', () => {
  const home = mkdtempSync(join(tmpdir(), 'queenside-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const installer = join(home, 'install.js');
  writeFileSync(installer, `throw new TypeError('fetch' + ' failed');`);
  const { error } = downloadedRuntime(installer);
  expect(error).toContain('(TypeError: fetch failed)');
  expect(error).toContain(`node "${installer}"`);
});
