import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../support/e2e';

const OUTSIDE = pathToFileURL('package.json').href;

test('the page has no Node, and no raw channel', async ({ app }) => {
  const reach = await app.page.evaluate(() => ({
    node: ['require', 'process', 'Buffer', 'module'].filter((name) => name in globalThis),
    raw: ['invoke', 'send', 'on', 'ipcRenderer'].filter((name) => name in window.queenside),
  }));
  expect(reach).toEqual({ node: [], raw: [] });
});

test('the page cannot navigate away, open a window or gain a permission', async ({ app }) => {
  const outcome = await app.page.evaluate(async (outside) => {
    const opened = window.open('app://queenside/');
    for (const url of [outside, 'app://elsewhere/']) location.href = url;
    return { opened, permission: await Notification.requestPermission() };
  }, OUTSIDE);
  expect(outcome).toEqual({ opened: null, permission: 'denied' });
  const urls = await app.electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((each) => each.getURL()),
  );
  expect(urls).toEqual(['app://queenside/']);
});

test('nothing outside the bundle can be read', async ({ app }) => {
  const fetched = await app.page.evaluate(
    (url) =>
      fetch(url).then(
        () => 'read',
        () => 'refused',
      ),
    OUTSIDE,
  );
  expect(fetched).toBe('refused');
  // Asked from the main process, the protocol answers with no content security policy in its way.
  const status = (path) =>
    app.electron.evaluate(async ({ net }, url) => (await net.fetch(url)).status, `app://queenside/${path}`);
  expect(await status('index.html')).toBe(200);
  for (const path of [
    '..%2f..%2feslint.config.js',
    'assets/..%5c..%5c..%5ceslint.config.js',
    '../main/main.cjs',
  ]) {
    expect(await status(path)).toBe(403);
  }
});

test('malformed requests are refused, and the next good one is answered', async ({ app }) => {
  const [good, ...bad] = await app.page.evaluate(async () => {
    const { check, loadGame } = window.queenside;
    const board = (size, queens = []) => ({ puzzle: { size, queens: [], blocked: [] }, queens, crosses: [] });
    const refused = await Promise.all([
      check(-1, board(33)),
      check(-2, board(2.5)),
      check(-3, board(4, [{ row: 4, col: 0 }])),
      check(-4, null),
      check('five', board(4)),
      loadGame(-6, '../preferences'),
    ]);
    return [(await check(-7, board(4))).ok, ...refused];
  });
  expect(bad).toEqual(Array(6).fill({ ok: false, error: expect.stringContaining('refused') }));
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
