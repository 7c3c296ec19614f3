import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '../support/e2e';

// Each test fails if the one guard that it names is taken away, although another may stand behind it.

const test = base.extend({
  /** A server of the test's own, on loopback, that counts its visitors. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = { visits: 0 };
    const server = createServer((_, response) => response.end('<p>Elsewhere</p>'));
    server.on('connection', () => site.visits++);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/` }));
    server.close().closeAllConnections();
  },
});

/** Has the page run `code`, and says whether the event that follows was prevented. */
function isPrevented(app, emitter, name, code) {
  return app.electron.evaluate(
    ({ BrowserWindow }, [emitter, name, code]) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      return new Promise((resolve) => {
        // Listeners run in the order of their coming, so the app's own has had its say.
        (emitter === 'session' ? webContents.session : webContents).once(name, (event) => {
          resolve(event.defaultPrevented);
          event.preventDefault();
        });
        webContents.executeJavaScript(code, true);
      });
    },
    [emitter, name, code],
  );
}

test('the page has no Node, and no raw channel', async ({ app }) => {
  const reach = await app.page.evaluate(() => ({
    node: ['require', 'process', 'Buffer', 'module'].filter((name) => name in globalThis),
    raw: ['invoke', 'send', 'on', 'ipcRenderer'].filter((name) => name in window.queenside),
  }));
  expect(reach).toEqual({ node: [], raw: [] });
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
});

test('the page cannot navigate away', async ({ app, site }) => {
  for (const url of [site.url, 'app://elsewhere/']) {
    expect(await isPrevented(app, 'page', 'will-frame-navigate', `location.href = '${url}'`)).toBe(true);
  }
});

test('the page cannot open a window', async ({ app }) => {
  expect(await app.page.evaluate(() => window.open('app://queenside/') === null)).toBe(true);
});

test('the page cannot download', async ({ app }) => {
  const link = `{ href: URL.createObjectURL(new Blob(['queens'])), download: 'queens.txt' }`;
  const click = `Object.assign(document.createElement('a'), ${link}).click()`;
  expect(await isPrevented(app, 'session', 'will-download', click)).toBe(true);
});

test('the page has no permission, and is given none when it asks', async ({ app }) => {
  const outcome = await app.page.evaluate(async () => ({
    has: (await navigator.permissions.query({ name: 'notifications' })).state,
    given: await Notification.requestPermission(),
  }));
  expect(outcome).toEqual({ has: 'denied', given: 'denied' });
});

test('the content security policy stops a script that the bundle does not hold', async ({
  app,
  expectPageError,
}) => {
  expectPageError('Content Security Policy');
  const ran = await app.page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    );
    return 'ran' in window;
  });
  expect(ran).toBe(false);
});

test('the session reaches no server and no file', async ({ app, site }) => {
  for (const url of [site.url, pathToFileURL('package.json').href]) {
    // A load that the main process begins has no navigation guard and no content security policy in its way.
    const outcome = await app.electron.evaluate(
      ({ BrowserWindow }, url) =>
        new BrowserWindow({ show: false }).loadURL(url).then(
          () => 'loaded',
          ({ code }) => code,
        ),
      url,
    );
    expect(outcome).toBe('ERR_BLOCKED_BY_CLIENT');
  }
  expect(site.visits).toBe(0);
});

test('the protocol serves nothing outside the bundle', async ({ app }) => {
  const statusOf = (url) => app.electron.evaluate(async ({ net }, url) => (await net.fetch(url)).status, url);
  expect(await statusOf('app://queenside/index.html')).toBe(200);
  for (const url of [
    'app://queenside/..%2f..%2feslint.config.js',
    'app://queenside/assets/..%5c..%5c..%5ceslint.config.js',
    'app://queenside/licences.md',
    'app://elsewhere/index.html',
  ]) {
    expect(await statusOf(url)).toBe(403);
  }
});

test('a request from any other page is refused', async ({ app }) => {
  const reply = await app.electron.evaluate(async ({ BrowserWindow }, preload) => {
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('data:text/html,Elsewhere');
    return stranger.webContents.executeJavaScript("queenside.ask(-1, 'resume')");
  }, resolve('out/preload/preload.cjs'));
  expect(reply).toEqual({ ok: false, error: 'The request was refused.' });
});

test('the spell checker is off, and has no dictionary to fetch', async ({ app }) => {
  const checker = await app.electron.evaluate(({ session: { defaultSession } }) => ({
    on: defaultSession.isSpellCheckerEnabled(),
    // macOS has a checker of its own, which downloads nothing and keeps the system's languages.
    languages: process.platform === 'darwin' ? [] : defaultSession.getSpellCheckerLanguages(),
  }));
  expect(checker).toEqual({ on: false, languages: [] });
});

test('malformed requests are refused, and the next good one is answered', async ({ app }) => {
  const [good, ...bad] = await app.page.evaluate(async () => {
    const { ask } = window.queenside;
    const check = (id, attempt) => ask(id, 'check', attempt);
    const board = (size, queens = []) => ({ puzzle: { size, queens: [], blocked: [] }, queens, crosses: [] });
    const refused = await Promise.all([
      check(-1, board(33)),
      check(-2, board(2.5)),
      check(-3, board(4, [{ row: 4, col: 0 }])),
      check(-4, null),
      check('five', board(4)),
      ask(-6, 'openGame', { stored: '../preferences' }),
      ask(-8, 'constructor'),
    ]);
    return [(await check(-7, board(4))).ok, ...refused];
  });
  expect(bad).toEqual(Array(7).fill({ ok: false, error: expect.stringContaining('refused') }));
  expect(good).toBe(true);
});

test('a tour of every view makes no network request', async ({ launch, folder }) => {
  const path = join(folder, 'net-log.json');
  const app = await launch({ args: [`--log-net-log=${path}`] });
  await app.press('h');
  await app.card('Hint').waitFor();
  for (const view of ['Puzzles', 'Solutions', 'Algorithms']) {
    await app.show(view);
    await app.page.getByRole('tabpanel').getByRole('radio').first().waitFor();
  }
  await app.menu('importText');
  await app.page.getByRole('dialog').getByRole('textbox').pressSequentially('mispeled wrods ');
  await app.close();

  const { constants, events } = JSON.parse(readFileSync(path, 'utf8'));
  const names = Object.entries(constants.logEventTypes).filter(([name]) =>
    /^(URL_REQUEST|REQUEST_ALIVE|TCP_|UDP_|HOST_RESOLVER_MANAGER|DNS_TRANSACTION)/.test(name),
  );
  const traffic = new Set(names.map(([, type]) => type));
  expect(traffic.size).toBeGreaterThan(10);
  expect(events.filter(({ type }) => traffic.has(type))).toEqual([]);
});
