import { app, BrowserWindow, nativeTheme, powerMonitor } from 'electron';
import { join } from 'node:path';
import icon from '../resources/icons/256x256.png?asset';
import { APP_URL } from './app-protocol';
import { logError } from './log';
import { Placement } from './placement';
import type { MainServices } from './services';

/** The pause before reloading a page that has only just crashed, so that a crash loop cannot spin. */
const CRASH_LOOP_MS = 1000;

/** The one window. On macOS it may close and open again while the app lives on. */
export class GameWindow {
  readonly #services: MainServices;
  readonly #placement: Placement;
  #window: BrowserWindow | undefined;
  #asleep = false;

  constructor(services: MainServices) {
    this.#services = services;
    this.#placement = new Placement(services.store.folder);
  }

  /** Call it once the app is ready. */
  setup(): void {
    nativeTheme.themeSource = this.#services.store.preferences.get().theme;
    this.#open();
    const sleep = (asleep: boolean) => (): void => {
      this.#asleep = asleep;
      this.#tellPresence();
    };
    this.onceLoaded(() => powerMonitor.on('suspend', sleep(true)).on('resume', sleep(false)));
    app.on('activate', () => this.raise());
  }

  /** For work that must not hold up the first screen. Call it straight after `setup`. */
  onceLoaded(work: () => unknown): void {
    this.#window?.webContents.once('did-finish-load', work);
  }

  /** Brings the window forward, or back. Before `setup` it is about to open anyway. */
  raise(): void {
    if (this.#window?.isDestroyed()) this.#open();
    if (this.#window?.isMinimized()) this.#window.restore();
    this.#window?.show();
  }

  #open(): void {
    this.#window = openWindow(this.#placement, () => this.#tellPresence());
  }

  #tellPresence(): void {
    if (this.#window?.isDestroyed() !== false) return;
    this.#services.messenger.tell({ kind: 'presence', present: !this.#asleep && isInSight(this.#window) });
  }
}

function isInSight(window: BrowserWindow): boolean {
  // Wayland does not tell a window that it is minimised, only that it has lost the focus.
  if (app.commandLine.getSwitchValue('ozone-platform') === 'wayland') return window.isFocused();
  return window.isVisible() && !window.isMinimized();
}

function openWindow(placement: Placement, onPresence: () => void): BrowserWindow {
  const window = new BrowserWindow({
    ...placement.bounds(),
    minWidth: 640,
    minHeight: 480,
    title: 'Queenside',

    // The page's own background, so that opening and resizing do not flash.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16151a' : '#f6f3ec',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  placement.follow(window);
  window.on('minimize', onPresence).on('restore', onPresence).on('hide', onPresence).on('show', onPresence);
  window.on('blur', onPresence).on('focus', onPresence);
  reloadAfterCrash(window);
  // Windows and macOS take the icon from the package. Decoding it must not hold up the page.
  if (process.platform === 'linux') window.webContents.once('did-finish-load', () => window.setIcon(icon));
  window.loadURL(APP_URL).catch(logError);
  return window;
}

function reloadAfterCrash({ webContents }: BrowserWindow): void {
  let lastCrash = -Infinity;
  webContents.on('render-process-gone', (_, { reason }) => {
    logError(`The window's process ended: ${reason}.`);
    const delay = performance.now() - lastCrash < 5 * CRASH_LOOP_MS ? CRASH_LOOP_MS : 0;
    lastCrash = performance.now();
    setTimeout(() => !webContents.isDestroyed() && webContents.reload(), delay);
  });
}
