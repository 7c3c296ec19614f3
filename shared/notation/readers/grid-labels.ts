import { BRACKETED } from './cells';
import type { Line } from './line';

// The names of rows and columns, written around a grid.

/** Yes: `4`, `d`, `R4`, `C0`, `Row4:`. No: `100`, `Q4`. */
export const LABEL = /^(?:(?:r|row|[cvx]|col|column)?_?(\d\d?)|(a?[a-z]))[:)]?$/i;

/** a is 1, and aa follows z. */
export function columnNumber(letters: string): number {
  return 26 * (letters.length - 1) + parseInt(letters[letters.length - 1], 36) - 9;
}

/** NaN for a cell that is no label. */
function countIn(cell = ''): number {
  const label = LABEL.exec(cell);
  return label ? Number(label.at(1) ?? columnNumber(label[2])) : NaN;
}

/** Whether labels count in steps of one, up from 0 or 1 or down to it. Yes: `a b c`, `3 2 1`. No: `2 3 4`. */
export function isLabelRun(cells: readonly string[]): boolean {
  const [first, last] = [countIn(cells[0]), countIn(cells.at(-1))];
  const step = first < last ? 1 : -1;
  return Math.min(first, last) <= 1 && cells.every((cell, at) => countIn(cell) === first + step * at);
}

/**
 * How many columns a line labels. Yes: `a b c d`, `C0 C1 C2`, `0123`, `r\c 1 2 3`.
 * No: the lists `[0, 1, 2]` and `Mine: 0 1 2`, the row `0 1`, the header `row 1,row 2`.
 */
export function columnsLabelledBy({ items, text }: Line): number {
  const cells = items.length === 1 ? items[0].split('') : items;
  const labels =
    items.length > 2 && !LABEL.test(items[0]) && /^col|[^:]$/i.test(items[0]) ? items.slice(1) : cells;
  if (labels.length < 2 || !isLabelRun(labels)) return 0;
  return BRACKETED.test(text) || /^[01]+$|row\d+$/i.test(labels.join('')) ? 0 : labels.length;
}
