import type { ListSpan } from '@shared/gallery/solution-cache';
import { clamp } from '@shared/range';

/** In rem: the line under each thumbnail. */
const CAPTION = 1.25;
/** In rem: how narrow a tile may get, to keep a second column. */
const SQUEEZED = 8;

/** A grid of tiles that scrolls by row number, since no element could be as tall as millions of rows. */
export class Scroller {
  /** The window on the grid, in pixels. */
  width = $state(0);
  height = $state(0);
  /** The page's type grows with the window. */
  rem = $state(16);

  readonly #tiles: () => number;
  /** In tiles, so that it still holds when the number of columns changes. */
  #offset = $state(0);

  readonly columns: number;
  readonly rowHeight = $derived.by(() => Math.round(this.width / this.columns + CAPTION * this.rem) || 1);
  /** This and `top` are in rows, and need not be whole. */
  readonly rowsInView = $derived(this.height / this.rowHeight);
  readonly lastTop = $derived.by(() =>
    Math.max(0, Math.ceil(this.#tiles() / this.columns) - this.rowsInView),
  );
  readonly tilesInPage = $derived.by(() => Math.max(1, Math.floor(this.rowsInView)) * this.columns);

  constructor(tiles: () => number, boardSize: () => number) {
    this.#tiles = tiles;
    this.columns = $derived.by(() => {
      const fitting = (rem: number): number => Math.floor(this.width / (rem * this.rem));
      // Larger boards get larger tiles, to stay legible.
      return Math.max(fitting(Math.max(9.4, boardSize() / 2.7)), clamp(fitting(SQUEEZED), 1, 2));
    });
  }

  get top(): number {
    return Math.min(this.#offset / this.columns, this.lastTop);
  }

  set top(row: number) {
    this.#offset = clamp(row, 0, this.lastTop) * this.columns;
  }

  get inView(): ListSpan {
    const end = Math.ceil(this.top + this.rowsInView) * this.columns;
    return [Math.floor(this.top) * this.columns, Math.min(end, this.#tiles())];
  }

  /** Scrolls just enough for a tile nearby, and puts a far one in the middle. */
  reveal(index: number): void {
    const row = Math.floor(index / this.columns);
    const nearest = clamp(this.top, row + 1 - this.rowsInView, row);
    const far = Math.abs(nearest - this.top) > this.rowsInView;
    this.top = far ? row - Math.max(0, Math.floor((this.rowsInView - 1) / 2)) : nearest;
  }
}
