import { dsvFormat } from 'd3-dsv';

const DELIMITERS = ['|', ',', ';', '\t'];
const SHEETS = Object.fromEntries(DELIMITERS.map((delimiter) => [delimiter, dsvFormat(delimiter)]));

/** Accepts: `[ ][Q]⏎[ ][ ]`. Refuses: `[ ][Q]⏎[ ][?]`. */
const BOXES = /^\s*(?:\w+ +)?(?:\[(?: . |.)\]\s*){2,}$/;

/** What `null` and `None` become: an empty square in a grid, and an empty row in a list. */
export const NOTHING = '·';

export function isBoxed(text: string): boolean {
  return text.includes('|') || BOXES.test(text);
}

/**
 * Bars, a spreadsheet's delimiter or spaces separate a line's cells. A blank cell stays, unless it is only
 * indentation.
 * Accepts: `,Q⏎,`, `⇥. Q⏎. .`, `Row 1 | . Q |⏎Row 2 | . . |`. Refuses: `2,,1,3`.
 */
export function cellsOf(line: string): string[] {
  if (/^[a-z]?[\d/Q]+(?: [a-z]?\d+)*$/.test(line)) return line.split(' ');
  const barred = BOXES.test(line) ? line.replace(/\]\s*\[|[[\]]/g, '|') : line;
  const text = barred.replace(/\b(row|col|column) (?=\d)/gi, '$1');
  const delimiter = delimiterOf(text);
  const fields = delimiter ? fieldsOf(text, delimiter) : undefined;
  if (fields?.every((field) => !/\s|^\D{3}|^[01]{3}/.test(field))) return fields;
  return plainValues((fields?.join(' ') ?? text).match(/[^\s"]+/g) ?? [], text);
}

/** Commas are optional, as in NumPy. Accepts: `[1 3 0 2]`, `['. Q', '. .']`. Refuses: `[1,, 3, 0, 2]`. */
export function itemsOfList(list: string): string[] {
  if (/^\d+(?:,\d+)*$/.test(list)) return list.split(',');
  if (/^"[.Q]+"(?:,"[.Q]+")*$/.test(list)) return list.slice(1, -1).split('","');
  const items = list.replace(/\/\/.*/g, '').match(/"[^"]*"|'[^']*'|[^\s,;]+|(?=, ?,)|^(?=,)/g) ?? [];
  const unquoted = (item: string): string => (/^(["']).*\1$/.test(item) ? item.slice(1, -1) : item);
  return plainValues(/["']/.test(list) ? items.map(unquoted) : items, list);
}

/** The delimiter that a line uses most, if it has any. */
export function delimiterOf(text: string): string | undefined {
  const used = DELIMITERS.filter((delimiter) => text.includes(delimiter));
  return used.sort((a, b) => text.split(b).length - text.split(a).length).at(0);
}

/** One record of a spreadsheet, or of a table in a frame. People put spaces around quotation marks. */
export function fieldsOf(record: string, delimiter = ','): string[] {
  if (delimiter === ',' && /^[\d,]+$/.test(record)) return record.split(',');
  const bare = delimiter === '|' ? record.trim().replace(/^\||\|$/g, '') : record;
  const [fields = ['']] = SHEETS[delimiter].parseRows(bare.replace(/ {0,99}" {0,99}/g, '"'));
  return plainValues(/\s/.test(bare) ? fields.map((field) => field.trim()) : fields, bare);
}

/**
 * Accepts: `2.0 4.0 1.0 3.0`, `[0. 1.]⏎[0. 0.]`, `0e+00 1e+00⏎False False`, `[None, 0]`.
 * Refuses: `2 4.5 1 3`.
 */
function plainValues(cells: string[], text: string): string[] {
  if (cells.length < 2 || !/\d\.|e|null/i.test(text)) return cells;
  return cells.map((cell) => {
    if (/^(?:true|false)$/i.test(cell)) return /^t/i.test(cell) ? '1' : '0';
    if (/^(?:null|none)$/i.test(cell)) return NOTHING;
    return /^-?\d+(?:\.0*|(?:\.[.\d]*)?e[-+]\d+)$/i.test(cell) ? String(Number(cell)) : cell;
  });
}

/** Whether the cells are each column once, counted from 0 or from 1. */
export function isPermutation(cells: readonly string[]): boolean {
  const columns = cells.map((cell) => (cell ? Number(cell) : NaN)).sort((a, b) => a - b);
  return columns[0] <= 1 && columns.every((col, at) => col === columns[0] + at);
}
