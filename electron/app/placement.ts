import { screen, type BrowserWindow, type Rectangle } from 'electron';
import * as v from 'valibot';
import { Document } from '../storage/document';
import type { Folder } from '../storage/folder';

const pixels = v.pipe(v.number(), v.integer(), v.minValue(-1e6), v.maxValue(1e6));

const placementSchema = v.nullable(
  v.object({
    bounds: v.object({ x: pixels, y: pixels, width: pixels, height: pixels }),
    maximised: v.boolean(),
    fullScreen: v.boolean(),
  }),
);

const SETTLE_MS = 150;
const FIRST_SIZE = { width: 1280, height: 830 };

/** Where the window was left. */
export class Placement {
  readonly #stored: Document<v.InferOutput<typeof placementSchema>>;

  constructor(folder: Folder) {
    this.#stored = new Document(folder, { name: 'window', schema: placementSchema }, null);
  }

  /** The bounds to open at, moved and shrunk onto the nearest screen that still exists. */
  bounds(): Rectangle {
    const left = this.#stored.get()?.bounds;
    const area = (left ? screen.getDisplayMatching(left) : screen.getPrimaryDisplay()).workArea;
    const width = Math.min((left ?? FIRST_SIZE).width, area.width);
    const height = Math.min((left ?? FIRST_SIZE).height, area.height);
    const fit = (wanted: number | undefined, start: number, room: number): number =>
      wanted === undefined ? start + Math.round(room / 2) : Math.max(start, Math.min(wanted, start + room));
    return {
      x: fit(left?.x, area.x, area.width - width),
      y: fit(left?.y, area.y, area.height - height),
      width,
      height,
    };
  }

  /** Restores the window's state, and stores every change from now on. */
  follow(window: BrowserWindow): void {
    const left = this.#stored.get();
    if (left?.maximised) window.maximize();
    if (left?.fullScreen) window.setFullScreen(true);
    let timer: NodeJS.Timeout | undefined;
    const store = (): void => {
      clearTimeout(timer);
      if (window.isDestroyed() || window.isMinimized()) return;
      const [maximised, fullScreen] = [window.isMaximized(), window.isFullScreen()];
      // On Linux, `getNormalBounds` can give the maximised ones.
      this.#stored.set({
        bounds: maximised || fullScreen ? this.bounds() : window.getBounds(),
        maximised,
        fullScreen,
      });
    };
    // A window grows a moment before it counts as maximised.
    const storeSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(store, SETTLE_MS);
    };
    window
      .on('resize', storeSoon)
      .on('move', storeSoon)
      .on('maximize', storeSoon)
      .on('unmaximize', storeSoon);
    window.on('enter-full-screen', storeSoon).on('leave-full-screen', storeSoon).on('close', store);
  }
}
