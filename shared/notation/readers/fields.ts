/** A queen on each square of the largest board, written `Qaf32, `, comes to 7,000 characters. */
export const LONGEST_LINE = 10_000;

/** A line that may be a whole board, cut up once for all the readers of such forms. */
export interface OneLine {
  readonly text: string;
  readonly items: readonly string[];
  readonly line: number;
  /** What stood before it on its line. */
  readonly label?: string;
  /** The size that its label or its title states. */
  readonly size?: number;
}

/** A spreadsheet's empty row: separators and nothing else. */
export function isEmptyRecord(line: string): boolean {
  return /^[\s,;"]*$/.test(line) && /[,;\t]/.test(line);
}

/** The cells of a line that commas, semicolons or tabs part, trimmed and unquoted. */
export function fieldsOf(line: string): string[] {
  if (!/["']/.test(line)) return line.split(/[,;\t]/).map((field) => field.trim());
  const fields = `,${line}`.matchAll(/[,;\t] *(?:"([^"]*)" *|'([^']*)' *|([^,;\t]*))(?=[,;\t]|$)/g);
  return Array.from(fields, (groups) => groups.slice(1).join('').trim());
}

/** Without the empty cells that a spreadsheet adds on either side. */
export function withoutMargins(fields: readonly string[]): string[] {
  return fields.slice(fields.findIndex(Boolean), fields.findLastIndex(Boolean) + 1);
}

/** The items of a line, parted by separators or else by spaces. An empty cell between two items stays. */
export function itemsOf(line: string): string[] {
  if (!/[,;\t"']/.test(line)) return line.match(/\S+/g) ?? [];
  return withoutMargins(fieldsOf(line)).flatMap((field) => field.split(/\s+/));
}

/** Whether items that single spaces part have a gutter between two groups of them. */
export function hasGutter(text: string): boolean {
  return /\S \S\S? {3,}\S\S? \S/.test(text);
}

const NUMBER = /^[-+]?\d+(?:\.\d*)?(?:e[-+]\d+)?$/i;

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** Spreadsheets and NumPy may write 3 as `3.0` or `3.00e+00`. */
export function wholeNumberOf(text: string): number | undefined {
  const number = Number(text);
  return Number.isInteger(number) && isNumber(text) ? number : undefined;
}
