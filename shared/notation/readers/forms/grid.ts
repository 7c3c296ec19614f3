import { MAX_SIZE } from '../../../board/size';
import type { FoundBoard } from '../../reading';
import type { Match } from '../match';
import { Misread, quote } from '../misread';
import { isBoxed } from '../text/cells';
import { ahead, following, type Line } from '../text/line';
import { columnsLabelledBy } from './grid-labels';
import { hasQueen, rowsFrom } from './grid-rows';
import { squaresOfGrid, type Squares } from './grid-squares';
import { isSquare, readPicture, rejectStraySymbol } from './picture';

/**
 * A picture, a row to a line, with any column labels above it and below it.
 * Accepts: `1 2 3⏎⏎. Q .⏎. . .⏎Q . .`, `.Q.⏎...⏎Q..⏎a b c`. Refuses: `a b c⏎. Q .⏎Q . .`.
 */
export function grid(first: Line): Match | undefined {
  const own = squaresAt(first);
  const isLabels = !(own && isSquare(own.rows)) && columnsLabelledBy(first) > 0;
  // An empty row can look like a gap, so the grid may start on any of the gaps under its labels.
  const squares = (isLabels ? ahead(first) : []).map(squaresAt).find(Boolean) ?? own;
  if (!squares) return undefined;
  const [size, bottom] = [squares.rows.length, squares.lines[squares.lines.length - 1]];
  const below = following(bottom);
  const last = below && columnsLabelledBy(below) === size && !squaresAt(below) ? below : bottom;
  return { form: 'grid', size, sure: isSure(squares), last, read: () => read(squares, bottom.next()) };
}

/**
 * A grid that is not sure must be square, and more than a lone digit or letter.
 * Accepts: `..⏎..`, `[[0, 1], [1, 0]]`, `abc⏎abc⏎abc`, `.`.
 * Passes over: `...⏎...`, `0`, `true⏎true⏎true⏎true`, `,,⏎,,⏎,,`.
 */
function squaresAt(first: Line): Squares | undefined {
  const block = rowsFrom(first);
  if (!block.some(({ items, body }) => items.length > 0 || isBoxed(body))) return undefined;
  const squares = squaresOfGrid(block);
  const mayBeGrid = isSquare(squares.rows) && !/[2-9]|^[\w ]$/.test(squares.rows.join());
  return mayBeGrid || isSure(squares) ? squares : undefined;
}

/**
 * A grid is sure if it has a queen, or is a square of capitals. Otherwise it takes two rows in which one
 * square in five repeats the one before, as words seldom do. Rows of a single symbol may be ellipses, and
 * must be four.
 * Accepts: `ABC⏎ABC⏎ABC`. Refuses: `. Q . .`, `0100⏎0001`, `AABB⏎ACCB⏎ADDD`.
 * Passes over: `...⏎...⏎...`, `OK⏎OK`, `Choice: q`.
 */
function isSure({ rows, lines }: Squares): boolean {
  const all = rows.join('');
  if ((lines.some(hasQueen) && all !== 'q') || (isSquare(rows) && /^[A-Z]{9,}$/.test(all))) return true;
  const repeats = rows.join('\n').match(/(.)(?=\1)/gi)?.length ?? 0;
  const least = new Set(all).size > 1 ? 2 : 4;
  return rows.length >= least && rows[0].length >= Math.max(3, least) && 5 * repeats >= all.length;
}

/**
 * The line that cuts a grid short is to blame, unless it is a gap or words.
 * Accepts: `.Q⏎..⏎.K`. Refuses: `.Q.⏎.K.⏎Q..`, `.Q.⏎..⏎Q..`.
 */
function read({ rows, lines }: Squares, next: Line | undefined): FoundBoard {
  const width = rows[0].length;
  if (rows.length < Math.min(width, MAX_SIZE) && next && !next.isGap && !/\p{Ll}{3}/u.test(next.text)) {
    rejectStraySymbol(next);
    throw new Misread(`${quote(next.text)} is not a row of ${width} squares.`, next.number);
  }
  const form = lines[0].kind === 'list' ? 'json' : 'grid';
  return readPicture(isBoxed(lines[0].body) ? 'boxed' : form, rows, lines);
}
