import { columnName } from '../../board/square';
import { BRACKETED, isBoxed, wholeNumberOf, withoutMargins } from './cells';
import type { Line } from './line';
import { SYMBOLS } from './picture';

/** `4`, `d`, `R4`, `Row 4:`. */
const LABEL = /^(?:(?:r|row|[cvx]|col|column)?_?(\d\d?)|([a-z]|a[a-f]))[:)]?$/i;
const SQUARES = new RegExp(`^[${SYMBOLS}]*$`);

/** One line of a grid, cut up. A cell is blank, one square, or several packed together. */
export interface GridRow {
  /** All the cells, labels and margins included. */
  readonly cells: readonly string[];
  /** The squares, if the first cell is a label wherever it could be one. */
  readonly squares: string;
  /** How many squares and labels it has. */
  readonly width: number;
  /** Bars make a blank cell a square for certain. In a spreadsheet it may be a margin. */
  readonly boxed: boolean;
  readonly line: number;
}

export function rowOf({ cells: written, text, number }: Line): GridRow {
  // NumPy and spreadsheets write 1 as `1.` or `1.0e+00`.
  const decimal = (cell: string): boolean => cell.length > 1 && /^\d\d?(?:\.0*$|[.\d]*e)/i.test(cell);
  const cells = written.map((cell) =>
    written.length > 1 && decimal(cell) ? String(wholeNumberOf(cell) ?? cell) : cell,
  );
  const filled = withoutMargins(cells);
  const labelled = cells.length > 1 && LABEL.test(filled.at(0) ?? '');
  const repeated = labelled && filled.length > 1 && filled.at(-1) === filled[0];
  const squares = filled.slice(Number(labelled), repeated ? -1 : undefined).join('');
  const width = squares.length + Number(labelled) + Number(repeated);
  return { cells, squares, width, boxed: isBoxed(text), line: number };
}

/** Yes: `. Q . .`, `4 |.Q..| 4`, `,Q,,`, `[0, 1, 0, 0]`. No: `2 4 1 3`, `-1 1 0`, `[".Q", "Q."]`. */
export function holdsSymbols(line: Line, { cells, squares }: GridRow): boolean {
  if (cells.length === 0 || !SQUARES.test(squares) || cells.includes('-1')) return false;
  if (!BRACKETED.test(line.text)) return true;
  return cells.length > 1 && cells.every((cell) => cell.length < 2) && !/["'][^"',\]]{2}/.test(line.text);
}

/** The letters of a row of regions, with one slip at most. Yes: `AABB`, `1 a a b b`, `AA?B`. No: `AA BB`, `A1`. */
export function lettersOf({ items, text }: Line): string | undefined {
  const cells = items.length > 1 && /^\d/.test(items[0]) ? items.slice(1) : items;
  if (cells.length > 1 ? cells.some((cell) => cell.length !== 1) : BRACKETED.test(text)) return undefined;
  const letters = cells.join('');
  return /^(?:[a-z]{2,32}|(?=.{4,32}$)[a-z]*[^a-z][a-z]*)$/i.test(letters) ? letters : undefined;
}

/** Whether a spreadsheet's row leaves its empty squares blank, so that a blank row may be part of the board. */
export function isSparse({ cells, boxed }: GridRow): boolean {
  return !boxed && cells.includes('') && cells.every((cell) => /^[^-._·0]?$/.test(cell));
}

/** Whether labels count up or down in steps of one. Yes: `a b c`, `C0 C1 C2`, `3 2 1`. No: `2 3 4`, `0 2 1`. */
export function isLabelRun(cells: readonly string[]): boolean {
  const labels = cells.map((cell) => LABEL.exec(cell)?.slice(1).join('').toLowerCase());
  const runs = (name: (at: number) => string | number): boolean =>
    labels.every((label, at) => label === String(name(at))) ||
    labels.every((label, at) => label === String(name(labels.length - 1 - at)));
  return runs((at) => at) || runs((at) => at + 1) || runs(columnName);
}

/** A line of a frame, or one that parts boards. Yes: `+---+`, `├─┼─┤`, `----`. No: `| - | - |`. */
export function isRule(text: string): boolean {
  return /^[-=+|:\s\u2500-\u257f]*$/.test(text) && /[+=\u2500\u2501\u2550]|--/.test(text);
}
