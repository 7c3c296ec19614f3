import type { Match } from '../match';
import { remembered } from '../remembered';
import { itemsOfList } from '../text/cells';
import type { Line } from '../text/line';
import { isSquare, QUEEN_SYMBOL, readSymbolRows, STRAY, type RowLines } from '../boards/symbols';

const isDrawn = remembered((row) => !STRAY.test(row) && !/^-?\d\d?$/.test(row));

/**
 * A list with a string for each row. One that is longer than the board is wide has spaces between its
 * squares.
 * Accepts: `[".Q", ".."]`, `[.Q, ..]`, `["010", "001", "100"]`.
 * Refuses: `[".Q.", "...", "Z.."]`. Skips: `[...]`.
 */
export function jsonRows(line: Line): Match | undefined {
  const size = line.cells.length;
  if (size > 1 && !/[^\d, ]|\d{3}/.test(line.body)) return undefined;
  const rows = line.cells.map((row) => (row.length > size ? row.replaceAll(' ', '') : row));
  const drawn = rows.filter((row) => (row[1] || size === 1) && isDrawn(row));
  const hasQueen = drawn.some((row) => QUEEN_SYMBOL.test(row) && row.includes('.'));
  const isPacked = !hasQueen && size > 1 && isSquare(rows) && /^[01]+$/.test(rows.join(''));
  if (!isPacked && 2 * drawn.length + Number(hasQueen) <= size) return undefined;
  const sure = size > 2 || QUEEN_SYMBOL.test(line.body);
  return {
    form: 'json',
    size,
    sure,
    last: line,
    read: () => readSymbolRows('json', rows, linesOfRows(line)),
  };
}

/** Where each row stands, in a list that takes several lines. */
function linesOfRows({ body, number }: Line): RowLines {
  if (!body.includes('\n')) return [];
  return body.split('\n').flatMap((text, at) => itemsOfList(text).map(() => ({ number: number + at })));
}
