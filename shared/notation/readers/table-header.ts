import { range } from '../../range';
import { wholeNumberOf } from './cells';
import { isPermutation } from './list';
import { checkSize, Misread } from './misread';

/** Where a table keeps its boards. Other cells, such as an index or a note, are passed over. */
export interface Table {
  /** Our own CSV counts columns from 1, lists show how they count, and pairs have one queen to a record. */
  readonly holds: 'csv' | 'lists' | 'pairs';
  /** The cell of each entry. */
  readonly places: readonly number[];
  readonly width: number;
}

type Cells = readonly string[];

/** A header's cell as a name and a number: `row 1`, `q_0`, `x[2]`, or a bare `3`. */
function numbered(cell: string): { name: string; number: number } | undefined {
  const [, name = '', digits = cell] = /^([a-z]+)[\s_[-]*(\d+)\]?$/.exec(cell.toLowerCase()) ?? [];
  const number = wholeNumberOf(digits);
  return number === undefined ? undefined : { name, number };
}

/** The table that a header announces, given the first record under it. */
export function tableUnder(
  header: Cells,
  record: Cells,
  delimited: boolean,
  line: number,
): Table | undefined {
  const csv = csvTable(header, delimited, line);
  if (csv) return csv;
  // A data frame prints no cell above its index.
  const cells = record.length === header.length + 1 ? ['', ...header] : header;
  return record.length === cells.length ? (pairTable(cells) ?? listTable(cells, delimited)) : undefined;
}

/** The place of each of the cells that have this name and count from `base`, or −1 where one is missing. */
function placesOf(header: Cells, name: string | undefined, base: number): number[] {
  const numbers = header.map(numbered).map((cell) => (cell && cell.name === name ? cell.number : NaN));
  return range(numbers.filter(Number.isInteger).length).map((at) => numbers.indexOf(at + base));
}

/** Yes: `note,row 2,row 1`. No: `row 0,row 1`, `My row 1`. */
function csvTable(header: Cells, delimited: boolean, line: number): Table | undefined {
  const places = placesOf(header, 'row', 1);
  if (places.length < (delimited ? 1 : header.length) || placesOf(header, 'row', 0)[0] >= 0) return undefined;
  checkSize(places.length, line);
  if (places.includes(-1)) throw new Misread(line, `The header has no "row ${places.indexOf(-1) + 1}".`);
  return { holds: 'csv', places, width: header.length };
}

/** Yes: `row,col`, `queen;column;row`, `,x,y`. No: `rows,columns`. */
function pairTable(header: Cells): Table | undefined {
  const places = [/^(?:row|[rx])$/i, /^(?:col|column|[cy])$/i].map((axis) =>
    header.findIndex((cell) => axis.test(cell)),
  );
  return places.includes(-1) ? undefined : { holds: 'pairs', places, width: header.length };
}

/** Numbers in order; two head pairs. Yes: `,0,1,2`, `1,2,3`, `q0 q1 q2`. No: `0 1 2`, which is a list; `2,1,3`. */
function listTable(header: Cells, delimited: boolean): Table | undefined {
  const name = header.map(numbered).findLast(Boolean)?.name;
  const places = [0, 1].map((base) => placesOf(header, name, base)).find((each) => each[0] >= 0) ?? [];
  if (places.length < 2 || places.some((place, at) => place < places[at - 1])) return undefined;
  const others = header.length - places.length;
  if (!delimited && (others > 1 || (others === 0 && name === ''))) return undefined;
  return { holds: places.length === 2 ? 'pairs' : 'lists', places, width: header.length };
}

/**
 * Lists after an index, with no header. Yes: `0,1,3,0,2⏎1,2,0,3,1`.
 * No: `0 2 4 1 3⏎1 3 0 2 4`, where the first number is a column like the others.
 */
export function indexedTable(first: Cells, second: Cells): Table | undefined {
  const width = first.length;
  if (!['0,1', '1,2'].includes(`${first[0]},${second[0]}`) || width < 5 || second.length !== width)
    return undefined;
  const records = [first, second];
  if (records.every(isPermutation) || !records.every((cells) => isPermutation(cells.slice(1))))
    return undefined;
  return { holds: 'lists', places: range(width).slice(1), width };
}
