import { launchApp } from './app';
import { makeFolder, removeFolder, test } from './e2e';

/** Runs in each new page before the app does, which then finds the settings and the empty board of a first launch. */
function startAfresh({ game, preferences }) {
  const timeline = { grows: false, moves: [], times: [] };
  const facts = { ...game, id: crypto.randomUUID() };
  window.queenside.ask(-1, 'savePreferences', preferences);
  window.queenside.ask(-2, 'saveGame', { facts, keptMoves: 0, newMoves: [], timeline });
}

/**
 * Has this file's tests take turns with one `app`, since a launch costs more than most of them do. Each gets a fresh
 * page, settings and game. Earlier games, counts and the window stay, so a test calls `launch` if it depends on those,
 * or resizes or closes the window.
 */
export function shareOneApp() {
  let shared;

  async function close() {
    await shared?.app.close();
    if (shared) removeFolder(shared.folder);
    shared = undefined;
  }

  async function open() {
    const folder = makeFolder();
    const { page } = (shared = { folder, app: await launchApp(folder) }).app;
    await page.addInitScript(
      startAfresh,
      (await page.evaluate(() => window.queenside.ask(-1, 'resume'))).value,
    );
  }

  async function reload({ page }) {
    await page.mouse.move(0, 0);
    await page.reload();
    await page.getByRole('tabpanel').waitFor();
  }

  // In a fixed order, so that every run is the same.
  test.describe.configure({ mode: 'default' });
  test.afterAll(close);
  test.use({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    app: async ({}, use) => {
      await (shared ? reload(shared.app) : open());
      await use(shared.app);
    },
    // Two windows on one display would compete for the focus.
    launch: async ({ launch }, use) => {
      await close();
      await use(launch);
    },
  });
}
