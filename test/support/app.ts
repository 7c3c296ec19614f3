import { _electron } from '@playwright/test';
import assert from 'node:assert/strict';
import { watchErrors } from './page-errors';

export const runtime = () => JSON.parse(process.env.QUEENSIDE_TEST_RUNTIME);

/** Starts the real app, as built by `npm run build`, with its data in `dataDir`. Call `prepareDesktop` first. */
export async function launchApp(dataDir, { args = [], env = {} } = {}) {
  const { executable, flags } = runtime();
  const electron = await _electron.launch({
    executablePath: executable,
    args: ['.', ...flags, `--user-data-dir=${dataDir}`, ...args],
    env: { ...process.env, ...env },
    chromiumSandbox: true, // Leaves the sandbox to `flags`.
    colorScheme: null, // Leaves the theme to the app.
  });
  const page = await watchErrors(await electron.firstWindow());
  await page.getByRole('tabpanel').waitFor();
  // On Windows, `electron.process()` is the shell that started the app.
  return new App(electron, page, await electron.evaluate(() => process.pid));
}

/** The running app, as a player handles it. */
export class App {
  constructor(electron, page, pid) {
    this.pid = pid;
    this.electron = electron;
    this.page = page;
  }

  /** A square by its chess name. */
  cell(name, grid = 'Board') {
    return this.page.getByRole('grid', { name: grid, exact: true }).locator(`[aria-label^="${name},"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  card(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** The names of the squares whose state starts with a word such as "queen" or "crossed". */
  async squares(state, grid = 'Board') {
    const cells = this.page.getByRole('grid', { name: grid, exact: true }).locator('[aria-label]');
    const names = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(', ')));
    return names.filter(([, what]) => what.startsWith(state)).map(([square]) => square);
  }

  async click(...squares) {
    for (const square of squares) await this.cell(square).click();
  }

  async drag(from, to, button = 'left') {
    await this.cell(from).hover();
    await this.page.mouse.down({ button });
    await this.cell(to).hover();
    await this.page.mouse.up({ button });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Chooses an item of the game's ⋯ menu. */
  async more(item) {
    await this.button('More').click();
    await this.page.getByRole('menuitem', { name: item, exact: true }).click();
  }

  async show(view) {
    await this.page.getByRole('tab', { name: view, exact: true }).click();
  }

  async setSize(size) {
    const field = this.page.getByRole('textbox', { name: 'Board size' });
    await field.fill(String(size));
    await field.press('Enter');
  }

  /** Clicks an item of the native menu. */
  menu(id) {
    return this.electron.evaluate(
      ({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(),
      id,
    );
  }

  clipboard() {
    return this.electron.evaluate(({ clipboard }) => clipboard.readText());
  }

  /** Answers the next native Open or Save dialog, which no test can click. */
  choosePath(path) {
    return this.electron.evaluate(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, path);
  }

  async resize(width, height) {
    const zoom = await this.electron.evaluate(
      ({ BrowserWindow }, size) => {
        const [window] = BrowserWindow.getAllWindows();
        window.setContentSize(...size);
        return window.webContents.getZoomFactor();
      },
      [width, height],
    );
    await this.page.waitForFunction((width) => Math.abs(innerWidth - width) < 2, width / zoom);
  }

  setSystemTheme(theme) {
    return this.page.emulateMedia({ colorScheme: theme });
  }

  /** Presses Hint until the game is won. */
  async followHints() {
    for (let presses = 0; !(await this.card('Result').isVisible()); presses++) {
      assert.ok(presses < 200, 'The hints do not end.');
      await this.press('h');
      await this.button('Show why').waitFor();
      await this.press('h', 'h');
      await this.card('Hint').waitFor({ state: 'hidden' });
    }
  }

  /** What the clock shows. */
  async seconds() {
    const [minutes, seconds] = (await this.page.getByRole('timer').innerText()).split(':').map(Number);
    return minutes * 60 + seconds;
  }

  /** Puts text on the system's clipboard and pastes it, as the Edit menu does. */
  async paste(text) {
    await this.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);
    // X11 reports the change a moment later, and Chromium empties a paste during which the clipboard changes.
    await this.page.waitForTimeout(250);
    await this.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste());
  }

  /** Pastes a screenshot. Our two Electrons share no way to put one on the system's clipboard. */
  pastePicture(png, text = '') {
    return this.page.evaluate(
      ([encoded, text]) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        clipboardData.items.add(
          new File([Uint8Array.fromBase64(encoded)], 'image.png', { type: 'image/png' }),
        );
        document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      },
      [png.toString('base64'), text],
    );
  }

  /** `kill -9`: the app gets no chance to save. */
  async kill() {
    const closed = this.electron.waitForEvent('close');
    process.kill(this.pid, 'SIGKILL');
    await closed;
  }

  close() {
    return this.electron.close();
  }
}
