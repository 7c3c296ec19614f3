import { BRACKETED, isBoxed, wholeNumberOf } from './cells';
import { isLabel } from './grid-labels';
import type { Line } from './line';
import { QUEEN, SYMBOLS } from './picture';

const SQUARES = new RegExp(`^[${SYMBOLS}]*$`);

/** One line of a grid of symbols, cut up but not yet understood. */
export interface GridRow {
  /** A cell is blank, a label, one square, or several packed together. */
  readonly cells: readonly string[];
  /** Bars make a blank cell a square for certain. In a spreadsheet it may be a margin. */
  readonly boxed: boolean;
  /** What shows it to be a row. One with neither may be an ellipsis, a rule or a caption: `...`, `----`, `#1`. */
  readonly proof: 'pieces' | 'digits' | undefined;
  readonly line: number;
}

/** Yes: `. Q . .`, `4 |.Q..| 4`, `,Q,,`, `[0. 1. 0. 0.]`. No: `2 4 1 3`, `1 -1 0`, `[".Q", "Q."]`, `(1)`. */
export function rowOf(line: Line): GridRow | undefined {
  const { items, text } = line;
  const labels = items.length > 0 && line.cells.length > 1 && isLabel(items[0]);
  const squares = items.slice(Number(labels), labels && items.at(-1) === items[0] ? -1 : undefined);
  if (line.cells.length === 0 || !squares.every(isSquares)) return undefined;

  const cells = line.cells.length > 1 ? line.cells.map(withoutDecimals) : line.cells;
  const holdsRows = cells.some((cell) => cell.length > 1) || /["'][^"',\]]{2}/.test(text);
  if (BRACKETED.test(text) && (cells.length < 2 || holdsRows)) return undefined;
  const boxed = isBoxed(text);
  const digits = /^\d+$/.test(squares.map(withoutDecimals).join('')) && cells.join(' ').length > 2;
  const pieces = QUEEN.test(text) || isSparse({ cells, boxed });
  return { cells, boxed, proof: pieces ? 'pieces' : digits ? 'digits' : undefined, line: line.number };
}

function isSquares(cell: string): boolean {
  return cell !== '-1' && SQUARES.test(withoutDecimals(cell));
}

/** NumPy and spreadsheets write 1 as `1.` or `1.0e+00`. */
function withoutDecimals(cell: string): string {
  return cell.length > 1 && /^\d(?:\.0*$|[.\d]*e)/i.test(cell) ? String(wholeNumberOf(cell) ?? cell) : cell;
}

/** Whether a spreadsheet's row leaves its empty squares blank. Yes: `,Q,,`. No: `,.,Q,.,`, whose blanks are margins. */
export function isSparse({ cells, boxed }: Pick<GridRow, 'cells' | 'boxed'>): boolean {
  return !boxed && cells.includes('') && cells.every((cell) => /^[^-._·0]?$/.test(cell));
}

/** Whether two rows are laid out alike. Yes: `....` and `.Q..`, `----` and `-Q--`. No: `----` and `.Q..`. */
export function areAlike(one: GridRow, other: GridRow): boolean {
  const layout = ({ cells, boxed }: GridRow): string =>
    [boxed, cells.length, cells[cells.length >> 1].length || 1].join();
  const isRuleFor = (row: GridRow, { cells }: GridRow): boolean =>
    isDashes(row) && /[._·0]/.test(cells.join());
  return layout(one) === layout(other) && !isRuleFor(one, other) && !isRuleFor(other, one);
}

export function isDashes({ cells }: GridRow): boolean {
  return /^-+$/.test(cells.join(''));
}
