import { range } from '../../range';
import { wholeNumberOf } from './cells';
import { checkSize, Misread } from './misread';

/** Where a table keeps its boards. Other cells, such as an index or a note, are passed over. */
export interface Table {
  /** Our own CSV counts columns from 1, lists show how they count, and pairs have one queen to a record. */
  readonly holds: 'csv' | 'lists' | 'pairs';
  /** The cell of each entry. */
  readonly places: readonly number[];
  readonly width: number;
}

/** A header's cell as a name and a number: `row 1`, `q_0`, `x[2]`, or a bare `3`. */
function numbered(cell: string): { name: string; number: number } | undefined {
  const [, name = '', digits = cell] = /^([a-z]+)[\s_[-]*(\d+)\]?$/.exec(cell.toLowerCase()) ?? [];
  const number = wholeNumberOf(digits);
  return number === undefined ? undefined : { name, number };
}

/**
 * The table that a header announces. Yes: `note,row 2,row 1`, `queen;column;row`, `,x,y`, `,0,1,2`, `1,2,3`,
 * `q0 q1 q2`. No: `0 1 2`, which is a list; `2,1,3`; `rows,columns`; `My row 1`.
 */
export function tableUnder(header: readonly string[], delimited: boolean): Table | undefined {
  const width = header.length;
  const axes = [/^(?:row|[rx])$/i, /^(?:col|column|[cy])$/i].map((axis) =>
    header.findIndex((cell) => axis.test(cell)),
  );
  if (!axes.includes(-1)) return { holds: 'pairs', places: axes, width };

  const cells = header.map(numbered);
  const name = cells.some((cell) => cell?.name === 'row') ? 'row' : cells.findLast(Boolean)?.name;
  const numbers = cells.map((cell) => (cell && cell.name === name ? cell.number : NaN));
  const base = numbers.includes(0) ? 0 : 1;
  const places = range(numbers.filter(Number.isInteger).length).map((at) => numbers.indexOf(at + base));
  const others = width - places.length;
  if (name === 'row' && base === 1 && (delimited || others === 0)) {
    if (places.includes(-1)) throw new Misread(`The header has no "row ${places.indexOf(-1) + 1}".`);
    checkSize(places.length);
    return { holds: 'csv', places, width };
  }
  if (places.length < 2 || places.some((place, at) => place <= (places[at - 1] ?? -1))) return undefined;
  if (!delimited && (others > 1 || (others === 0 && name === ''))) return undefined;
  return { holds: places.length === 2 ? 'pairs' : 'lists', places, width };
}
