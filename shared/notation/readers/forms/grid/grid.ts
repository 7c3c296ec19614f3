import { MAX_SIZE } from '../../../../board/size';
import type { FoundBoard } from '../../../reading';
import type { Match } from '../../match';
import { Misread } from '../../misread';
import { isBoxed } from '../../text/cells';
import type { Line } from '../../text/line';
import { withColumnLabels, type RowsMatch } from './labels';
import { hasQueen, rowsFrom } from './rows';
import { squaresOfGrid, type Squares } from './squares';
import { isSquare, readSymbolRows, rejectStraySymbol } from '../../boards/symbols';

/** A picture of queens, a row to a line. */
export function grid(first: Line): Match | undefined {
  return withColumnLabels(first, gridAt);
}

/**
 * A grid that is not sure must be square, and more than a lone digit or letter.
 * Accepts: `..⏎..`, `[[0, 1], [1, 0]]`, `.`. Skips: `...⏎...`, `0`, `,,⏎,,⏎,,`.
 */
function gridAt(first: Line): RowsMatch | undefined {
  const block = rowsFrom(first);
  if (!block.some(({ items, body }) => items.length > 0 || isBoxed(body))) return undefined;
  const squares = squaresOfGrid(block);
  const { rows, lines } = squares;
  const [sure, square, last] = [isSure(squares), isSquare(rows), lines[lines.length - 1]];
  if (!sure && (!square || /[2-9]|^[\w ]$/.test(rows.join()))) return undefined;
  return { form: 'grid', size: rows.length, sure, isSquare: square, last, read: () => read(squares) };
}

/**
 * A grid is sure if it has a Q. Without one it takes two rows in which one square in five repeats the one
 * before, as in lists they seldom do. Rows of a single symbol may be ellipses, and must be four.
 * Accepts: `.o.⏎..o⏎o..`. Refuses: `. Q . .`, `0100⏎0001`. Skips: `...⏎...⏎...`, `Choice: q`.
 */
function isSure({ rows, lines }: Squares): boolean {
  if (lines.some(hasQueen)) return rows.length > 1 || rows[0] !== 'q';
  const all = rows.join('');
  const repeats = rows.join('\n').match(/(.)(?=\1)/gi)?.length ?? 0;
  const least = new Set(all).size > 1 ? 2 : 4;
  return rows.length >= least && rows[0].length >= Math.max(3, least) && 5 * repeats >= all.length;
}

/**
 * The line that cuts a grid short is to blame, unless it is a gap or words.
 * Accepts: `.Q⏎..⏎.K`. Refuses: `.Q.⏎...⏎QK.`, `.Q.⏎Q..⏎..`.
 */
function read({ rows, lines }: Squares): FoundBoard {
  const [width, next] = [rows[0].length, lines[lines.length - 1].next()];
  const isSpread = ({ body }: Line): boolean => /\S {2,}\S/.test(body) && !isBoxed(body);
  if (rows.length > 1 && width >= 2 * rows.length && lines.every(isSpread))
    throw new Misread(['side-by-side']);
  if (rows.length < Math.min(width, MAX_SIZE) && next && !next.isGap && !/\p{Ll}{3}/u.test(next.text)) {
    rejectStraySymbol(next);
    throw new Misread(['not-a-row', next.text, width], next.number);
  }
  const form = lines[0].kind === 'list' ? 'json' : 'grid';
  return readSymbolRows(isBoxed(lines[0].body) ? 'boxed' : form, rows, lines);
}
