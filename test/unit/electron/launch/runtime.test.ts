import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { downloadedRuntime, findRuntime, runtimeIn } from '../../../../electron/launch/runtime';

afterEach(() => vi.unstubAllEnvs());

/** An installer in a folder of its own. */
function installerOf(source) {
  const home = mkdtempSync(join(tmpdir(), 'queenside-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  writeFileSync(join(home, 'install.js'), source);
  return join(home, 'install.js');
}

async function closedAddress() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `127.0.0.1:${server.address().port}`;
  await once(server.close(), 'close');
  return address;
}

test('an override that holds no Electron is named, and nothing else is tried', () => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', 'docs');
  expect(findRuntime().error).toMatch(/^ELECTRON_OVERRIDE_DIST_PATH is set, but there is no docs/);
});

test.each(['directly', 'through a proxy'])(
  'a download goes %s, and its failure names the cause',
  async (way) => {
    const mirror = await closedAddress();
    const proxy = way === 'directly' ? '' : await closedAddress();
    for (const name of ['https_proxy', 'http_proxy']) vi.stubEnv(name, proxy && `http://${proxy}`);
    vi.stubEnv('no_proxy', '');
    // Electron's own downloader, which decides whether to use the proxy.
    const downloader = JSON.stringify(createRequire(import.meta.url).resolve('@electron/get'));
    const installer = installerOf(`
    require(${downloader})
      .download('1.0.0', { cacheRoot: __dirname, mirrorOptions: { resolveAssetURL: () => 'https://${mirror}/' } })
      .catch((error) => (console.error(error.stack), process.exit(1)));`);
    expect(downloadedRuntime(installer).error).toContain(`(Error: connect ECONNREFUSED ${proxy || mirror})`);
  },
);

test.each([
  ['is whole', false, ['path.txt', 'executable']],
  ['was cut short', true, ['executable']],
  ['was deleted', true, ['path.txt']],
])('where the download %s, fetching again is %s', (_, fetched, present) => {
  const installer = installerOf(`require('fs').writeFileSync(__filename + '.ran', '');`);
  const home = dirname(installer);
  const paths = { 'path.txt': join(home, 'path.txt'), executable: runtimeIn(join(home, 'dist')).executable };
  for (const name of present) {
    mkdirSync(dirname(paths[name]), { recursive: true });
    writeFileSync(paths[name], '');
  }
  expect(downloadedRuntime(installer).ok).toBe(true);
  expect(existsSync(`${installer}.ran`)).toBe(fetched);
});
