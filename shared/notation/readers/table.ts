import { range } from '../../range';
import { certain, type ReadBoard } from '../reading';
import { BRACKETED, cellsOf, delimiterOf, fieldsOf, isBoxed, isNumber, wholeNumberOf } from './cells';
import { Line, LONGEST_LINE } from './line';
import { isPermutation, positionOfColumns, readEntries } from './list';
import { checkSize, Misread, quote } from './misread';
import { boardOfPairs, type NumberPair } from './pairs';
import type { Scan } from './scan';
import type { TextCursor } from './text-cursor';

/** Where a table keeps its boards. Other cells, such as an index or a note, are passed over. */
interface Table {
  /** Our own CSV counts columns from 1, lists say how they count, and pairs have one queen to a record. */
  readonly holds: 'csv' | 'lists' | 'pairs';
  /** The cell of each entry. */
  readonly places: readonly number[];
  readonly width: number;
}

const NUMBERED = /^([a-z]*)[\s_[-]*(\d+)\]?$/i;

/** A record ends with its line, unless a quoted cell runs on. */
const RECORD = new RegExp(`(?:(?<![^,;\\t\\n ])"(?:[^"]|""){0,${LONGEST_LINE}}"|.){0,${LONGEST_LINE}}`, 'y');

/** A spreadsheet or a data frame with a board, or a queen, in each record. */
export function readTable(first: Line, scan: Scan): Line | undefined {
  const below = first.following;
  if (!below || first.cells.length === 0 || BRACKETED.test(first.text)) return undefined;
  const headless = indexedLists(first, below);
  if (!headless && !/^\W*0|row|\D1\D+2\b|^\W*1\W+2\b/i.test(first.text)) return undefined;
  const delimiter = isBoxed(first.text) ? undefined : delimiterOf(first.text);
  const cut = (record: string): string[] => (delimiter ? fieldsOf(record, delimiter) : cellsOf(record));
  const header = cut(first.text);
  const table =
    headless ??
    tableUnder(header, cut(below.cursor().take(RECORD) ?? ''), first.number, delimiter !== undefined);
  if (!table) return undefined;

  const cursor = first.cursor();
  if (!headless) cursor.take(/.*\n?/y);
  const pairs: NumberPair[] = [];
  const last = eachRecord(cursor, (record, line) => {
    const cells = cut(record);
    if (!/[\p{L}\d]/u.test(record) || (!headless && cells.join() === header.join())) return true;
    const entries = entriesOf(cells, table, line);
    if (entries && table.holds === 'pairs') pairs.push(pairOf(entries, line));
    else if (entries)
      scan.add(table.holds === 'csv' ? boardOfCsv(entries, line) : readEntries(entries, line));
    return entries !== undefined;
  });
  if (pairs.length > 0) scan.add(boardOfPairs(pairs, first.number, scan.statedSize(first.number)));
  return last ?? first;
}

/** Hands over records until one is turned down, and returns the end of the last that was taken. */
function eachRecord(cursor: TextCursor, takes: (record: string, line: number) => boolean): Line | undefined {
  let last: Line | undefined;
  while (!cursor.done) {
    const { line } = cursor;
    const record = cursor.take(RECORD) ?? '';
    if (!cursor.sees(/\n|$/y) || !takes(record, line)) break;
    last = Line.at(cursor);
    cursor.take(/\n/y);
  }
  return last;
}

/**
 * The table that a header announces. Yes: `note,row 1,row 2`, `q0 q1 q2`, `,0,1,2`, `0,1,2`, `row,col`.
 * No: `0 1 2` over lists as long, which is a list itself; any header with no number under it.
 */
function tableUnder(header: string[], record: string[], line: number, delimited: boolean): Table | undefined {
  if (!record.some(isNumber)) return undefined;
  // A data frame prints no cell above its index.
  const shift = Number(record.length === header.length + 1);
  const table = (holds: Table['holds'], places: number[]): Table => ({
    holds,
    places: places.map((place) => place + shift),
    width: header.length + shift,
  });
  const axes = [/^r(?:ow)?$/i, /^c(?:ol(?:umn)?)?$/i].map((axis) =>
    header.findIndex((cell) => axis.test(cell)),
  );
  if (!axes.includes(-1)) return table('pairs', axes);

  const cells = header.map((cell) => NUMBERED.exec(cell.toLowerCase()));
  const name = cells.some((cell) => cell?.[1] === 'row') ? 'row' : cells.findLast(Boolean)?.[1];
  const numbers = cells.map((cell) => (cell && cell[1] === name ? Number(cell[2]) : NaN));
  const base = numbers.includes(0) ? 0 : 1;
  const places = range(numbers.filter(Number.isInteger).length).map((row) => numbers.indexOf(row + base));
  if (name === 'row' && base === 1 && (delimited || header.length === places.length)) {
    checkSize(places.length, line);
    if (places.includes(-1)) throw new Misread(line, `The header has no "row ${places.indexOf(-1) + 1}".`);
    return { holds: 'csv', places, width: header.length };
  }
  const inOrder = places.length > 1 && places.every((place, at) => place > (at > 0 ? places[at - 1] : -1));
  const fitsRecord = record.length === header.length + shift;
  const standsOut = name !== '' || delimited || shift === 1 || header[0] === '';
  if (!inOrder || !fitsRecord || !standsOut || (!delimited && places.length < header.length - 1))
    return undefined;
  return table(places.length === 2 ? 'pairs' : 'lists', places);
}

/**
 * Lists after an index, with no header. Yes: `0,1,3,0,2⏎1,2,0,3,1`.
 * No: `0 2 4 1 3⏎1 3 0 2 4`, where the first number is a column like the others.
 */
function indexedLists(first: Line, second: Line): Table | undefined {
  const index = Number(first.cells[0] || NaN);
  if (!(index <= 1 && Number(second.cells[0]) === index + 1)) return undefined;
  const records = [first.cells, second.cells];
  const width = first.cells.length;
  const holdLists =
    width > 4 && records.every((cells) => cells.length === width && isPermutation(cells.slice(1)));
  if (!holdLists || records.every(isPermutation)) return undefined;
  return { holds: 'lists', places: range(width).slice(1), width };
}

/** Nothing for a line that ends the table. Yes: `2,oops,1,3`, `2,4`. No: `92`, `Total,2`, `[2 rows x 4 columns]`. */
function entriesOf(cells: readonly string[], { places, width }: Table, line: number): string[] | undefined {
  const entries = places.map((place) => cells.at(place) ?? '');
  const whole = cells.length > Math.max(...places) && !cells.slice(width).some(Boolean);
  const filled = (whole && entries.some(Boolean) ? entries : cells).filter(Boolean);
  if (2 * filled.filter(isNumber).length <= filled.length || (cells.length === 1 && width > 1))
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
