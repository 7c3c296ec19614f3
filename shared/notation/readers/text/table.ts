import { MAX_SIZE } from '../../../board/size';
import { range } from '../../../range';
import type { Fault } from '../../faults';
import { Misread } from '../misread';
import { cellsOf, delimiterOf, fieldsOf, isPermutation } from './cells';
import type { Cursor } from './cursor';
import { GAP, type LineContent } from './line';

// A spreadsheet or a data frame. Its header says which cells of a record are entries, and not an index or a note.

type Cells = readonly string[];

interface Table {
  readonly kind: 'csv' | 'list';
  /** The cell of each entry, or −1 where the header lacks one. */
  readonly places: readonly number[];
  readonly width: number;
  readonly header?: string;
  readonly cut: (record: string) => string[];
}

/**
 * What a table may start with: a row named, numbers with one name or that count up, or an index that the next
 * line goes on with. Directly below a list, numbers are another list.
 * Accepts as three: `1,2,0⏎0,1,2⏎2,0,1`. Refuses: `0,1,2⏎1,2`.
 */
const STARTS = [
  /[^\n]*?(?:row|\b[rx]\b|\b([a-z]+_?)\d+[^\w\n]+\1\d)/iy,
  /(?<![,;\t]\d\d?\n)[^\d\n]*(?:0[^1-9]{1,20}1|1[^1-9]{1,20}2)\b/y,
  /\W*(?:0\b.*\n\W*1|1\b.*\n\W*2|2\b.*\n\W*3)\b/y,
];
/** A record ends with its line, unless a quoted cell runs on. */
const RECORD = /(?:(?<![^,;\s])"(?:[^"]|""){0,10000}"|[^\n]){0,10000}/y;
const NUMBERS = /\d{1,3}(?:,\d{1,3}){1,32}$/my;
const LINE_AND_GAPS = /[^\n]*\n(?:[^\w\n]*\n){0,20}/y;
/** A spreadsheet's row of totals. Accepts: `0,1,2⏎1,2,0⏎Total,1,2,0`. Skips: `Total,6,5,11,3`. */
export const TOTALS = /[ "|,;\t]*(?:total|sum)s?"? *[|,;\t][-\d. "|,;\t]*$/imy;
const BLOCK = /(?:[^\n\d]*\d[^\n]*\n?){0,33}/y;
const AXES = [/^(?:row|[rx])$/i, /^(?:col|column|[cy])$/i];

export function tableAt(cursor: Cursor, text: string): Table | undefined {
  if (!/\w/.test(text) || /^\s*\p{L}+:\s/u.test(text) || !STARTS.some((start) => cursor.peek(start)))
    return undefined;
  const delimiter = delimiterOf(text);
  const cut = (record: string): string[] => (delimiter ? fieldsOf(record, delimiter) : cellsOf(record));
  const second = cursor.peek(LINE_AND_GAPS).length || Infinity;
  const third = second + (cursor.peek(LINE_AND_GAPS, second).length || Infinity);
  const [cells, record, next] = [text, cursor.peek(RECORD, second), cursor.peek(RECORD, third)].map(cut);
  const indexed = indexedWidth([cells, record, next]);
  if (indexed) return { kind: 'list', places: range(indexed).slice(1), width: indexed, cut };
  const width = cells.length;
  // Regions may start with a row that counts up. They have as many lines as cells, and their rows are no lists.
  const isList = isPermutation(record) && record.join() !== cells.join();
  if (!isList && isPermutation(cells) && cursor.peek(BLOCK).trim().split('\n').length === width)
    return undefined;
  // A data frame prints no cell above its index.
  const header = record.length === width + 1 && !record[0].endsWith(':') ? ['', ...cells] : cells;
  const { kind, places } = entriesUnder(header);
  if (kind === 'csv' && places.length > MAX_SIZE) throw new Misread(['too-large'], cursor.line);
  const isTable =
    isHeader(header, places, Boolean(delimiter)) &&
    isFirstRecord(record, { kind, places }) &&
    (Boolean(delimiter) || places.every((place) => /^-?[\d.]+$|^NaN$/.test(record[place])));
  return isTable ? { kind, places, width: header.length, header: text, cut } : undefined;
}

/**
 * Without a header, an index shows where the first cells count up, and the second or the third record goes on
 * to name each column once. Gives that record's width, or 0.
 * Accepts as two: `0,1,3,0,2⏎1,2,0,3,1` and `1,2,4,1,1⏎2,3,1,4,2`, of size 4.
 * Refuses: `0,1,3,0,2⏎1,2,0,3,1⏎2,1,3,0`.
 */
function indexedWidth(padded: readonly Cells[]): number {
  const records = padded.map((cells) => cells.slice(0, cells.findLastIndex(Boolean) + 1));
  const countsTo = (at: number): boolean => Number(records[at][0]) === Number(records[0][0] || NaN) + at;
  const whole = records.find(
    (cells, at) => at > 0 && countsTo(1) && countsTo(at) && cells.length > 4 && isPermutation(cells.slice(1)),
  );
  return whole && Math.abs(whole.length - records[0].length) < 2 ? whole.length : 0;
}

/**
 * A header names the two axes, or numbers its cells. Numbers with a name, such as `q1`, may come in any order.
 * Accepts: `column;row⏎1;0⏎2;1⏎0;2`, `,0,1⏎0,0,1⏎1,1,2⏎2,2,0`, `note,row 2,row 1⏎"a;⏎b",2,1`.
 * Refuses: `row 1,row 3⏎1,2`.
 */
function entriesUnder(header: Cells): Pick<Table, 'kind' | 'places'> {
  const cells = header.map((cell) => /^(?:([a-z]+)[\s_[-]*)?(\d+)\]?$/.exec(cell.toLowerCase()));
  const name = (cells.find((cell) => cell?.[1] === 'row') ?? cells.findLast(Boolean))?.[1];
  const numbers = cells.map((cell) => (cell?.[1] === name ? Number(cell?.[2]) : NaN));
  const base = numbers.includes(0) ? 0 : 1;
  const places = range(numbers.filter(Number.isInteger).length).map((at) => numbers.indexOf(at + base));
  if (name === 'row' && base === 1) return { kind: 'csv', places };
  const axes = AXES.map((axis) => header.findIndex((cell) => axis.test(cell)));
  if (!axes.includes(-1)) return { kind: 'list', places: axes };
  const isWhole = places.every((place, at) => place >= 0 && (name || place === places[0] + at));
  return { kind: 'list', places: isWhole && places.length > 1 ? places : [] };
}

/**
 * Numbers alone are a pair or a list, unless delimiters separate three or more. Among spaces, most cells must be
 * entries.
 * Accepts: `0,1,2⏎1,2,0`, `0 1 2⏎7 1 2 0`, `q0 q1 q2⏎1 2 0`. Accepts as two: `0 1 2⏎1 2 0`.
 * Skips: `Rows from 1 2⏎8 92 3 4000`.
 */
function isHeader(header: Cells, places: readonly number[], isDelimited: boolean): boolean {
  const others = header.length - places.length;
  if (others === 0 && !/[a-z]/i.test(header.join())) return isDelimited && places.length > 2;
  return isDelimited || others < places.length;
}

/**
 * Above nothing but 0 and 1, numbers label a matrix.
 * Accepts: `,0,1,2⏎0,0,1,0⏎1,0,0,1⏎2,1,0,0`. Skips: `row,col`.
 */
function isFirstRecord(record: Cells, { kind, places }: Pick<Table, 'kind' | 'places'>): boolean {
  const column = kind === 'list' && places.length > 2 ? /[2-9]/ : /\d/;
  return places.some((place) => column.test(record[place] ?? '')) && isRecord(record, places);
}

/**
 * Each record's entries are a line. An ellipsis or the header again is skipped, and words end the table.
 * Accepts as two: `0,1,2⏎1,2,0⏎...⏎0,1,2⏎2,0,1⏎[9 rows x 3 columns]`.
 * Refuses: `0,1,2,3⏎1,3,0,2⏎2,oops,3,1`, `row 1,row 2,row 3⏎1,2`.
 */
export function* recordsAt(cursor: Cursor, table: Table): Generator<LineContent> {
  const { kind, places, width, header, cut } = table;
  const isAllEntries = places.length === width && places.every((place, at) => place === at);
  if (places.includes(-1)) throw new Misread(['header-lacks-row', places.indexOf(-1) + 1], cursor.line);
  for (let text; cursor.at < cursor.text.length; cursor.pass(text), cursor.take(/\n/y)) {
    // Most records are only their entries, and need no more checks.
    text = isAllEntries ? cursor.peek(NUMBERS) : '';
    const [number, numbers] = [cursor.line, text.split(',')];
    if (numbers.length === width && text && text !== header) {
      yield { kind, number, depth: 0, text, label: '', body: text, cells: numbers };
      continue;
    }
    text = cursor.peek(RECORD);
    const record = cut(text);
    if (GAP.test(text)) continue;
    if (text === header) {
      // Our own header is part of the form, and could be nothing else.
      if (kind !== 'csv') cursor.leaveUnread('headers', text);
    } else if (!/\w/.test(text) || cursor.peek(TOTALS) || (record.length === 1 && text.startsWith('#'))) {
      cursor.leaveUnread('skipped', text);
    } else {
      if (!isRecord(record, places)) return;
      const cells = places.map((place) => record[place] ?? '');
      const fault = faultIn(record, cells, table);
      if (cells.some(Boolean))
        yield { kind, number, depth: 0, text, label: '', body: cells.join(), cells, fault };
      else cursor.leaveUnread('skipped', text);
    }
  }
}

function faultIn(record: Cells, entries: Cells, { kind, places, width, header }: Table): Fault | undefined {
  const isRagged = record.length <= Math.max(...places) || record.slice(width).some(Boolean);
  if (isRagged) return [header ? 'unlike-header' : 'unlike-records', record.length, width];
  const isOddPair = kind === 'list' && places.length === 2 && !/^\d+,\d+$/.test(entries.join());
  return isOddPair ? ['not-a-pair', entries.join()] : undefined;
}

/**
 * Half of its entries are numbers, or most of its cells if it is too short. A number by itself is a total.
 * Accepts: `0,1,2⏎1,2,0⏎1`. Refuses: `0,1,2⏎1,2,0⏎2,0`.
 */
function isRecord(record: Cells, places: readonly number[]): boolean {
  const isShort = record.length <= Math.max(...places);
  const entries = (isShort ? record : places.map((place) => record[place])).filter(Boolean);
  const numbers = entries.filter((entry) => entry === 'NaN' || !Number.isNaN(Number(entry))).length;
  return isShort ? record.length > 1 && 2 * numbers > entries.length : 2 * numbers >= entries.length;
}
