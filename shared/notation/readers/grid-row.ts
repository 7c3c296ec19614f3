import { columnName } from '../../board/square';
import { fieldsOf, LONGEST_LINE, wholeNumberOf, withoutMargins } from './fields';
import { straySymbol, SYMBOLS } from './symbols';

/** One line of a grid, cut up but not yet understood: the first and last cell may be labels. */
export interface GridRow {
  /** A cell is empty, or one square, or several packed together. */
  readonly cells: readonly string[];
  /** Bars make a blank cell a square for certain. In a spreadsheet it may be a margin. */
  readonly boxed: boolean;
}

const BAR = /[|│┃║]/;
const LABEL = /^(?:\d\d?|[a-z]|a[a-f])$/i;
const SQUARES = new RegExp(`^[${SYMBOLS}]*$`);
const PACKED = /^[^\d]{3}|^[01]{3}/;
const STRAY = new RegExp(`[^\\s,;|"${SYMBOLS}]`, 'u');

// Most lines of other forms are turned down by these, without the cost of cutting them up.
/** More digits than a row's labels hold, or a character that is in no row. */
const NO_ROW = /[2-9]\D+\d*[2-9]\D+\d*[2-9]|^\s*[2-9]\d\d|^\s*1[2-9]\d|\//;
/** How a run of labels starts or, counting down, ends. `0 1` and `1 0` are rows of a matrix. */
const LABELS_END = /^[\W0]*(?:1[\W0]*2|a\W*b)|(?:2[\W0]*1|b\W*a)[\W0]*$|col/i;

/** A program that prints each row of an array leaves brackets around it. */
const BRACKETED = /^\s*[[({]([^[\](){}]*)[\])}],?\s*$/;
/** `[ ][Q][ ]` is a boxed row, not three boards. */
const BRACKETED_CELLS = /^\s*(?:\[(?: . |.)\]\s*){2,}$/;
const WORDY_LABEL = /^\s*(?:"?row ?(\d+)\b"?:?|(\d+)[:)])(?=\s*\S)/i;

function cut(line: string): GridRow {
  const barred = BRACKETED_CELLS.test(line) ? line.replace(/\]\s*\[|[[\]]/g, '|') : line;
  const text = barred.replace(BRACKETED, '$1').replace(WORDY_LABEL, '$1$2 ');
  const boxed = BAR.test(text);
  const parts = boxed ? betweenBars(text) : fieldsOf(text);
  if (parts.every((part) => part.length < 2)) return { cells: parts, boxed };
  // Spaces part the squares, or nothing does. Either way, a blank field is only indentation.
  const loose = parts.some((part) => /\s/.test(part)) || parts.some((part) => PACKED.test(part));
  const cells = loose ? parts.join(' ').trim().split(/\s+/) : parts;
  return { cells: cells.length > 1 ? cells.map(withoutDecimals) : cells, boxed };
}

function withoutDecimals(cell: string): string {
  return cell.length > 1 && /^\d\d?(?:\.0*$|[.\d]*e)/i.test(cell)
    ? String(wholeNumberOf(cell) ?? cell)
    : cell;
}

function betweenBars(text: string): string[] {
  const cells = text.split(BAR).map((cell) => cell.trim());
  return cells.slice(cells[0] === '' ? 1 : 0, cells.at(-1) === '' ? -1 : undefined);
}

function holdsRows(line: string, { cells }: GridRow): boolean {
  return /["'][^"',\]]{2}/.test(line) || cells.some((cell) => cell.length > 1);
}

/** The line as a row of a grid, if it holds only squares and perhaps a label at either end. */
export function rowOf(line: string): GridRow | undefined {
  if (line.length > LONGEST_LINE || line.trim() === '' || NO_ROW.test(line)) return undefined;
  const row = cut(line);
  if (row.cells.includes('-1') || (BRACKETED.test(line) && holdsRows(line, row))) return undefined;
  const filled = withoutMargins(row.cells);
  const labelled = row.cells.length > 1 && LABEL.test(filled.at(0) ?? '');
  const squares = labelled ? filled.slice(1, filled.at(-1) === filled[0] ? -1 : undefined) : filled;
  return row.cells.length > 0 && SQUARES.test(squares.join('')) ? row : undefined;
}

/** Whether the labels count up or down in steps of one: `a b c`, `0 1 2`, `3 2 1`. */
export function isLabelRun(labels: readonly string[]): boolean {
  const runs = (name: (at: number) => string | number): boolean =>
    labels.every((label, at) => label.toLowerCase() === String(name(at))) ||
    labels.every((label, at) => label.toLowerCase() === String(name(labels.length - 1 - at)));
  return runs((at) => at) || runs((at) => at + 1) || runs(columnName);
}

export function isColumnLabels(line: string): boolean {
  if (line.length > LONGEST_LINE || !LABELS_END.test(line)) return false;
  const cells = withoutMargins(cut(line.replace(/col(?:umn)? ?/gi, '')).cells);
  const labels = cells.length === 1 ? cells[0].split('') : cells;
  return labels.length > 1 && isLabelRun(labels);
}

/** A line of a frame, or one that parts boards. */
export function isRule(line: string): boolean {
  return /^[-=+|:\s\u2500-\u257f]*$/.test(line) && /[+=\u2500\u2501\u2550]|--/.test(line);
}

/** Names the culprit in a line that was meant as a row of a grid. */
export function rejectStraySymbol(text: string, line: number): void {
  const stray = STRAY.exec(text);
  if (stray && /[q♛♕._·#]/i.test(text)) throw straySymbol(stray[0], line);
}
