import type { Match } from '../../match';
import { ahead, following, type Line } from '../../text/line';

// The names of rows and columns, written around a grid.

/** `4`, `d`, `R4`, `C0` or `Row4`. */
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

/**
 * Labels count in ones, up from 0 or 1 or down to it.
 * Accepts: `2 .Q⏎1 ..`, `a .Q⏎b ..`. Refuses: `2 .Q⏎3 ..`.
 */
function isLabelRun(cells: readonly (string | undefined)[]): boolean {
  const [first, last] = [countIn(cells[0]), countIn(cells.at(-1))];
  const step = first < last ? 1 : -1;
  return Math.min(first, last) <= 1 && cells.every((cell, at) => countIn(cell) === first + step * at);
}

/**
 * How many columns a line labels, after any word in its corner.
 * Accepts: `r\c C0 C1⏎R0 . Q⏎R1 . .`, `012⏎.Q.⏎...⏎Q..`. Refuses: `1 3 2⏎. Q .⏎Q . .`.
 * Accepts as two: `Mine: 2 4 1 3⏎.Q.⏎...⏎Q..`, `[0, 1, 2]⏎.Q.⏎...⏎Q..`.
 */
export function columnsLabelledBy({ kind, label, items }: Line): number {
  const cells = items.length === 1 ? items[0].split('') : items;
  const labels = items.length > 2 && !LABEL.test(items[0]) ? items.slice(1) : cells;
  const isLabels = kind === 'plain' && /^$|col/i.test(label) && labels.length > 1 && isLabelRun(labels);
  return isLabels ? labels.length : 0;
}

/**
 * Accepts: `0 .Q 0⏎1 .. 1`, `.Q 2⏎.. 1`, `3 0 1 0⏎2 0 0 0⏎1 1 0 0`, and `0 1⏎1 0`, which has no room for
 * labels.
 * Refuses: `1 .Q⏎1 ..`.
 */
export function withoutLabels(rows: Line['cells'][]): Line['cells'][] {
  const widthOf = (cells: Line['cells']): number => cells.reduce((sum, cell) => sum + (cell.length || 1), 0);
  if (rows.length < 2 || !rows.some((cells) => cells.length > 1 && widthOf(cells) > rows.length)) return rows;
  if (isLabelRun(rows.map((cells) => cells.find(Boolean))))
    return withoutLabels(rows.map((cells) => cells.slice(cells.findIndex(Boolean) + 1)));
  if (!isLabelRun(rows.map((cells) => cells.findLast(Boolean)))) return rows;
  return rows.map((cells) => cells.slice(0, cells.findLastIndex(Boolean)));
}

export function rowTextOf(cells: Line['cells']): string {
  return (cells.includes('') ? cells.map((cell) => cell || ' ') : cells).join('');
}

export type RowsMatch = Match & { readonly isSquare: boolean };

/**
 * A board with any column labels above it and below it. They are reported if they are numbers, which could
 * have been a list, or do not fit the board.
 * Accepts: `1 2 3⏎⏎. Q .⏎. . .⏎Q . .`, `.Q.⏎...⏎Q..⏎a b c`. Refuses: `a b c⏎. Q .⏎Q . .`.
 */
export function withColumnLabels(
  first: Line,
  boardAt: (line: Line) => RowsMatch | undefined,
): Match | undefined {
  const own = boardAt(first);
  const isLabels = !own?.isSquare && columnsLabelledBy(first) > 0;
  // An empty row can look like a gap, so the board may start on any of the gaps under its labels.
  const labelled = isLabels ? ahead(first).map(boardAt).find(Boolean) : undefined;
  const board = labelled ?? own;
  if (!board) return undefined;
  const below = following(board.last);
  const footer = below && columnsLabelledBy(below) === board.size && !boardAt(below) ? [below] : [];
  if (!labelled && footer.length === 0) return board;
  const isOdd = (line: Line): boolean =>
    /\b\d+\W*$/.test(line.text) || columnsLabelledBy(line) !== board.size;
  const headers = [...(labelled ? [first] : []), ...footer].filter(isOdd);
  return { ...board, last: footer.at(0) ?? board.last, headers };
}
