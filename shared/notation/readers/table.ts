import { certain, type ReadBoard } from '../reading';
import { BRACKETED, cellsOf, delimiterOf, fieldsOf, isBoxed, isNumber, wholeNumberOf } from './cells';
import { Line, LONGEST_LINE } from './line';
import { positionOfColumns, readEntries } from './list';
import { Misread, quote } from './misread';
import { boardOfPairs, type NumberPair } from './pair-board';
import type { Scan } from './scan';
import { indexedTable, tableUnder, type Table } from './table-header';

/** Every header names a row, or counts up. */
const HEADER_SIGN = /row|\b[rx]\b|(?<!\d)(?:0[^1-9]{1,20}1|1[^1-9]{1,20}2)\b/i;

/** A record ends with its line, unless a quoted cell runs on. */
const RECORD = new RegExp(`(?:(?<![^,;\\s])"(?:[^"]|""){0,${LONGEST_LINE}}"|.){0,${LONGEST_LINE}}`, 'y');

/** What may stand between records. Yes: `,,,`, `|---|`, a data frame's `.. .. ..`. No: `. . .`, which is a row. */
const NO_RECORD = /^(?:[-\s,;"|:+=]|\.\.\.?(?![^\s,;]))*$/;

/** Yes: `Total,6,5,11`. No: `totally new,2,4,1`. */
const TOTALS = /^\W*(?:total|sum)s?\W*\d/i;

/** A spreadsheet or a data frame with a board, or a queen, in each record. */
export function readTable(first: Line, scan: Scan): Line | undefined {
  const below = first.following;
  if (!below || first.tooLong || BRACKETED.test(first.text)) return undefined;
  const headless = indexedTable(first.cells, below.cells);
  if (!headless && !HEADER_SIGN.test(first.text)) return undefined;

  const delimiter = isBoxed(first.text) ? undefined : delimiterOf(first.text);
  const cut = (record = ''): string[] => (delimiter ? fieldsOf(record, delimiter) : cellsOf(record));
  const header = cut(first.text);
  const record = cut(below.cursor().take(RECORD));
  const table =
    headless ?? (record.some(isNumber) && tableUnder(header, record, Boolean(delimiter), first.number));
  if (!table) return undefined;

  const pairs: NumberPair[] = [];
  let last = first;
  for (const cursor = first.cursor(); !cursor.done; cursor.take(/\n/y)) {
    const { line } = cursor;
    const text = cursor.take(RECORD) ?? '';
    if (!cursor.sees(/\n|$/y)) break;
    if (NO_RECORD.test(text) || (!headless && text === first.text)) continue;
    const entries = TOTALS.test(text) ? [] : entriesOf(cut(text), table, line);
    if (!entries) break;
    last = Line.at(cursor);
    if (entries.length === 0) continue;
    if (table.holds === 'pairs') pairs.push(pairOf(entries, line));
    else scan.add(table.holds === 'csv' ? boardOfCsv(entries, line) : readEntries(entries, line));
  }
  if (pairs.length > 0) scan.add(boardOfPairs(pairs, first.number, scan.statedSize(first.number)));
  return last;
}

/** A record's entries, or nothing for a line that ends the table. Yes: `2,oops,1,3`, `2,4`. No: `92`, `[2 rows x 4 columns]`. */
function entriesOf(cells: readonly string[], { places, width }: Table, line: number): string[] | undefined {
  const entries = places.map((place) => cells.at(place) ?? '');
  const whole = cells.length > Math.max(...places) && !cells.slice(width).some(Boolean);
  const filled = (whole && entries.some(Boolean) ? entries : cells).filter(Boolean);
  if (cells.length < Math.min(2, width) || 2 * filled.filter(isNumber).length < filled.length)
    return undefined;
  if (!whole) throw new Misread(line, `The header has ${width} cells, but this line has ${cells.length}.`);
  return entries;
}

function pairOf(entries: readonly string[], line: number): NumberPair {
  const [row, col] = entries.map(wholeNumberOf);
  if (row === undefined || col === undefined)
    throw new Misread(line, `${quote(entries.join())} is not a row and a column.`);
  return [row, col];
}

/** An empty cell is an empty row. */
function boardOfCsv(entries: readonly string[], line: number): ReadBoard {
  const columns = entries.map((entry) => {
    const column = entry === '' ? null : (wholeNumberOf(entry) ?? 0);
    if (column !== null && (column < 1 || column > entries.length))
      throw new Misread(line, `${quote(entry)} is not a column from 1 to ${entries.length}.`);
    return column;
  });
  return { form: 'csv', line, ...certain(positionOfColumns(columns, 1)) };
}
