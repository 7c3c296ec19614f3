import { parse } from 'csv-parse/sync';

const DELIMITERS = [',', ';', '\t'];
const BAR = /[|│┃║]/;
const NUMBER = /^[-+]?\d+(?:\.\d*)?(?:e[-+]\d+)?$/i;

/** A program that prints each row of an array leaves brackets around it. */
export const BRACKETED = /^\s*[[({]([^[\](){}]*)[\])}],?\s*$/;

/** What is done to a line before it is cut. */
const TIDYINGS: readonly [RegExp, string | ((match: string) => string)][] = [
  // `[ ][Q][ ]` is a boxed row, not three boards.
  [/^\s*(?:\[(?: . |.)\]\s*){2,}$/, (row) => row.replace(/\]\s*\[|[[\]]/g, '|')],
  [BRACKETED, '$1'],
  // A row's or a column's label is one cell: `Row 0`, `0:`.
  [/\b(row|col|column) (?=\d)/gi, '$1'],
  [/^\s*\w*\d[:)](?=\S)/, '$& '],
];

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** Spreadsheets and NumPy may write 3 as `3.0` or `3.00e+00`. */
export function wholeNumberOf(text: string): number | undefined {
  const number = Number(text);
  return Number.isInteger(number) && isNumber(text) ? number : undefined;
}

export function isBoxed(text: string): boolean {
  return BAR.test(text) || /^\s*\[(?: . |.)\]\s*\[(?: . |.)\]/.test(text);
}

/**
 * The cells of a line, parted by bars, by a spreadsheet's delimiters or by spaces. A blank cell stays, unless
 * it is only indentation: `,Q,,` has four cells, and `⇥. Q` two.
 */
export function cellsOf(text: string): string[] {
  const tidy = /[[({:)]|row|col/i.test(text)
    ? TIDYINGS.reduce((tidied, [from, to]) => tidied.replace(from, to as string), text)
    : text;
  if (!/[,;\t"'|│┃║]/.test(tidy)) return tidy.match(/\S+/g) ?? [];
  const parts = BAR.test(tidy) ? betweenBars(tidy) : fieldsOf(tidy);
  const loose = parts.some((part) => part.length > 1 && /\s|^\D{3}|^[01]{3}/.test(part));
  return loose ? parts.join(' ').trim().split(/\s+/) : parts;
}

function betweenBars(text: string): string[] {
  const cells = text.split(BAR).map((cell) => cell.trim());
  return cells.slice(cells[0] === '' ? 1 : 0, cells.at(-1) === '' ? -1 : undefined);
}

/** One record of a spreadsheet, trimmed and unquoted. */
export function fieldsOf(record: string, delimiter?: string): string[] {
  const fields =
    (record.includes('"') && quotedFields(record, delimiter)) || record.split(delimiter ?? /[,;\t]/);
  const trimmed = fields.map((field) => field.trim());
  // CSV leaves quotation marks that are single, as Python's are, or that spaces follow.
  return /["']/.test(record) ? trimmed.map((field) => field.replace(/^(["'])(.*)\1$/, '$2').trim()) : trimmed;
}

/** Nothing if a quotation is never closed, as in a line of prose. */
function quotedFields(record: string, delimiter?: string): string[] | undefined {
  return parse(record, {
    delimiter: delimiter ?? DELIMITERS,
    // Spaces may stand before a quotation mark, but trimming would also take tabs that part cells.
    ltrim: !record.includes('\t'),
    relax_quotes: true,
    skip_records_with_error: true,
  }).at(0);
}

/** The delimiter that a header uses most, if it has any. */
export function delimiterOf(header: string): string | undefined {
  const uses = (delimiter: string): number => header.split(delimiter).length - 1;
  return DELIMITERS.toSorted((a, b) => uses(b) - uses(a)).find(uses);
}

/** Without the empty cells that a spreadsheet adds on either side. */
export function withoutMargins(cells: readonly string[]): readonly string[] {
  if (cells[0] && cells.at(-1)) return cells;
  return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
}

/** Whether items that single spaces part have a gutter between two groups of them. */
export function hasGutter(text: string): boolean {
  return /\S \S\S? {3,}\S\S? \S/.test(text);
}
