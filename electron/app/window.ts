import { app, BrowserWindow, nativeTheme, powerMonitor } from 'electron';
import { join } from 'node:path';
import { APP_URL } from './app-protocol';
import { logError } from './log';
import { Placement } from './placement';
import type { Services } from './services';

/** The pause before reloading a page that has only just crashed, so that a crash loop cannot spin. */
const CRASH_LOOP_MS = 1000;

/** Opens the one window, and returns a way to bring it forward, or back if it was closed. */
export function setupWindow({ store, messenger }: Services): () => void {
  const placement = new Placement(store.folder);
  nativeTheme.themeSource = store.preferences.get().theme;

  let asleep = false;
  const tellPresence = (): void => {
    if (window.isDestroyed()) return;
    messenger.tell({ kind: 'presence', present: !asleep && window.isVisible() && !window.isMinimized() });
  };
  const sleep = (now: boolean) => (): void => {
    asleep = now;
    tellPresence();
  };
  let window = openWindow(placement, tellPresence);
  powerMonitor.on('suspend', sleep(true)).on('lock-screen', sleep(true));
  powerMonitor.on('resume', sleep(false)).on('unlock-screen', sleep(false));

  const raise = (): void => {
    if (window.isDestroyed()) window = openWindow(placement, tellPresence);
    if (window.isMinimized()) window.restore();
    window.show();
  };
  app.on('activate', raise);
  return raise;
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
  reloadAfterCrash(window);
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
