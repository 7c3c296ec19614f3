import { range } from '../../range';
import { certain, type FoundBoard } from '../reading';
import { BRACKETED, cellsOf, delimiterOf, fieldsOf, isBoxed, isNumber, wholeNumberOf } from './cells';
import { Line, LONGEST_LINE } from './line';
import { boardOfEntries, isPermutation, positionOfColumns } from './list';
import { Misread, quote } from './misread';
import type { Scan } from './scan';
import { boardOfPairs, type Pair } from './squares';
import { tableUnder, type Table } from './table-header';

/** Every header names a row, or counts up. */
const HEADER_SIGN = /row|\b[rx]\b|^\D*(?:0[^1-9]{1,20}1|1[^1-9]{1,20}2)\b/i;

/** A record ends with its line, unless a quoted cell runs on. */
const RECORD = new RegExp(`(?:(?<![^,;\\s])"(?:[^"]|""){0,${LONGEST_LINE}}"|.){0,${LONGEST_LINE}}`, 'y');

/** What may stand between records. Yes: `,,,`, `|---|`, `.. .. ..`, `Total,6,5,11`. No: the row `. . .`. */
const NO_RECORD = /^(?:[-\s,;"|:+=]|\.\.\.?(?![^\s,;]))*$/;
const TOTALS = /^\W*(?:total|sum)s?\W*\d/i;

/** A spreadsheet or a data frame with a board, or a queen, in each record. */
export function readTable(first: Line, scan: Scan): Line | undefined {
  if (first.tooLong || BRACKETED.test(first.text)) return undefined;
  const headless = indexedTable(first);
  if (!headless && !HEADER_SIGN.test(first.text)) return undefined;
  const delimiter = isBoxed(first.text) ? undefined : delimiterOf(first.text);
  const cut = (record = ''): string[] => (delimiter ? fieldsOf(record, delimiter) : cellsOf(record));
  const table = headless ?? headedTable(first, cut, Boolean(delimiter));
  if (!table) return undefined;

  const pairs: Pair[] = [];
  let last = first;
  for (const cursor = first.cursor(); !cursor.done; cursor.take(/\n/y)) {
    scan.line = cursor.line;
    const text = cursor.take(RECORD) ?? '';
    if (NO_RECORD.test(text) || (!headless && text === first.text)) continue;
    const entries = TOTALS.test(text) ? [] : entriesOf(cut(text), table);
    if (!entries || !cursor.sees(/\n|$/y)) break;
    last = new Line(cursor);
    if (entries.length === 0) continue;
    if (table.holds === 'pairs') pairs.push(pairOf(entries));
    else scan.add(table.holds === 'csv' ? boardOfCsv(entries) : boardOfEntries(entries));
  }
  scan.line = first.number;
  if (pairs.length > 0) scan.add(boardOfPairs(pairs, scan.statedSize));
  return last;
}

/** A header needs a record under it. No: `,0,1,2` over `0,0,1,0`, which label a matrix; `0,1` over a pair. */
function headedTable(first: Line, cut: (record?: string) => string[], delimited: boolean): Table | undefined {
  const [header, record] = [first.text, first.following?.cursor().take(RECORD)].map(cut);
  if (!record.some(isNumber) || header.join() === '0,1') return undefined;
  // A data frame prints no cell above its index.
  const table = tableUnder(record.length === header.length + 1 ? ['', ...header] : header, delimited);
  if (!table || table.holds === 'csv') return table;
  const isRow = table.holds === 'lists' && table.places.every((place) => !(Number(record[place]) > 1));
  return record.length === table.width && !isRow ? table : undefined;
}

/** Lists after an index, with no header. Yes: `0,1,3,0,2⏎1,2,0,3,1`. No: `0 2 4 1 3⏎1 3 0 2 4`, two whole lists. */
function indexedTable(first: Line): Table | undefined {
  const width = first.cells.length;
  const index = Number(first.cells[0]);
  const next = width > 4 && index < 2 ? first.following : undefined;
  if (!next || parseInt(next.text.replace(/^\W+/, '')) !== index + 1) return undefined;
  if (![first, next].every(({ cells }) => cells.length === width && isPermutation(cells.slice(1))))
    return undefined;
  return { holds: 'lists', places: range(width).slice(1), width };
}

/** A record's entries, or nothing for a line that ends the table. Yes: `2,oops,1,3`, `2,4`. No: `92`, `[2 rows x 4 columns]`. */
function entriesOf(cells: readonly string[], { places, width }: Table): string[] | undefined {
  const entries = places.map((place) => cells.at(place) ?? '');
  const whole = cells.length > Math.max(...places) && !cells.slice(width).some(Boolean);
  const filled = (whole && entries.some(Boolean) ? entries : cells).filter(Boolean);
  if (cells.length < Math.min(2, width) || 2 * filled.filter(isNumber).length < filled.length)
    return undefined;
  if (!whole) throw new Misread(`The header has ${width} cells, but this line has ${cells.length}.`);
  return entries;
}

function pairOf(entries: readonly string[]): Pair {
  const [row, col] = entries.map(wholeNumberOf);
  if (row !== undefined && col !== undefined) return [row, col];
  throw new Misread(`${quote(entries.join())} is not a row and a column.`);
}

/** An empty cell is an empty row. */
function boardOfCsv(entries: readonly string[]): FoundBoard {
  const columns = entries.map((entry) => wholeNumberOf(entry) ?? 0);
  const odd = entries.find((entry, at) => entry !== '' && (columns[at] < 1 || columns[at] > entries.length));
  if (odd) throw new Misread(`${quote(odd)} is not a column from 1 to ${entries.length}.`);
  return certain('csv', positionOfColumns(columns, 1));
}
