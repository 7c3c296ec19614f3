import { dsvFormat } from 'd3-dsv';

const DELIMITERS = [',', ';', '\t'];
const BAR = /[|│┃║]/;
const NUMBER = /^[-+]?\d+(?:\.\d*)?(?:e[-+]\d+)?$/i;

/** Yes: `[ ][Q][ ]`, which is a boxed row. No: `[1,0][0,1]`. */
const BOXES = /^\s*(?:\[(?: . |.)\]\s*){2,}$/;

/** A program that prints each row of an array leaves brackets around it. */
export const BRACKETED = /^\s*[[({]([^[\](){}]*)[\])}],?\s*$/;

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** Spreadsheets and NumPy may write 3 as `3.0` or `3.00e+00`. */
export function wholeNumberOf(text: string): number | undefined {
  const number = Number(text);
  return Number.isInteger(number) && isNumber(text) ? number : undefined;
}

/** NumPy and spreadsheets write 1 as `1.`, `1.0e+00` or `True`. */
export function symbolOf(cell: string): string {
  if (cell.length < 2) return cell;
  if (/^(?:true|false|null|none)$/i.test(cell)) return /^t/i.test(cell) ? '1' : '0';
  return /^\d(?:\.0*$|[.\d]*e)/i.test(cell) ? String(wholeNumberOf(cell) ?? cell) : cell;
}

export function isBoxed(text: string): boolean {
  return BAR.test(text) || BOXES.test(text);
}

/**
 * The cells of a line, parted by bars, by a spreadsheet's delimiter or by spaces. A blank cell stays, unless
 * it is only indentation: `,Q,,` has four cells, and `⇥. Q` two. A label such as `Row 0:` is one cell.
 */
export function cellsOf(line: string): string[] {
  const bare = BRACKETED.exec(line)?.[1] ?? (BOXES.test(line) ? line.replace(/\]\s*\[|[[\]]/g, '|') : line);
  // Most lines of a long text are this plain.
  if (/^(?:\d\d?,)+\d\d?$/.test(bare)) return bare.split(',');
  if (/^(?:[\w.]+ )*[\w.]+$/.test(bare) && !/row|col/i.test(bare)) return bare.split(' ');
  const text = bare.replace(/\b(row|col|column) (?=\d)/gi, '$1').replace(/^\s*\w*\d[:)](?=\S)/, '$& ');
  const delimiter = delimiterOf(text);
  const parts = BAR.test(text) ? betweenBars(text) : delimiter ? fieldsOf(text, delimiter) : undefined;
  if (parts?.every((part) => !/\s|^\D{3}|^[01]{3}/.test(part))) return parts;
  return (parts?.join(' ') ?? text).match(/[^\s"']+/g) ?? [];
}

function betweenBars(text: string): string[] {
  const cells = text.split(BAR).map((cell) => cell.trim());
  return cells.slice(cells[0] === '' ? 1 : 0, cells.at(-1) === '' ? -1 : undefined);
}

/** The delimiter that a line uses most, if it has any. */
export function delimiterOf(text: string): string | undefined {
  const used = DELIMITERS.filter((delimiter) => text.includes(delimiter));
  return used.sort((a, b) => text.split(b).length - text.split(a).length).at(0);
}

/** One record of a spreadsheet. People put spaces around quotation marks, and Python's are single. */
export function fieldsOf(record: string, delimiter = ','): string[] {
  const [fields = []] = dsvFormat(delimiter).parseRows(record.replace(/ *" */g, '"'));
  return fields.map((field) => (field.includes("'") ? field.replace(/^\s*'(.*)'\s*$/, '$1') : field).trim());
}

/** Whether items that single spaces part have a gutter between two groups of them. */
export function hasGutter(text: string): boolean {
  return /\S \S\S? {3,}\S\S? \S/.test(text);
}
