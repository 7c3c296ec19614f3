import type { Match } from '../match';
import type { Line } from '../text/line';
import { isSquare, QUEEN_SYMBOL, readPicture, STRAY } from './picture';

/**
 * A list with a string for each row. One that is longer than the board is wide has spaces between its
 * squares.
 * Accepts: `[".Q", ".."]`, `[.Q, ..]`, `["010", "001", "100"]`, `["AAB", "ACB", "CCB"]`.
 * Refuses: `[".Q.", "...", "Z.."]`. Passes over: `[...]`, `["to", "be", "or"]`.
 */
export function jsonRows(line: Line): Match | undefined {
  const size = line.cells.length;
  const rows = line.cells.map((row) => (row.length > size ? row.replaceAll(' ', '') : row));
  const drawn = rows.filter((row) => (row[1] || size === 1) && !STRAY.test(row) && !/^-?\d\d?$/.test(row));
  const isPacked = size > 1 && isSquare(rows) && /^[a-z]+$|^[01]+$/i.test(rows.join(''));
  if (!isPacked && 2 * drawn.length <= size) return undefined;
  const sure = size > 2 || QUEEN_SYMBOL.test(line.body);
  return { form: 'json', size, sure, last: line, read: () => readPicture('json', rows) };
}
