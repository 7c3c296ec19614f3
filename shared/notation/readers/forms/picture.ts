import { regionOfLetter } from '../../../board/names';
import type { Position } from '../../../board/position';
import type { Regions } from '../../../board/rules';
import { MAX_SIZE, sizeName } from '../../../board/size';
import type { Square } from '../../../board/square';
import { listOf, plural } from '../../../words';
import type { Form } from '../../format';
import { certain, choice, type FoundBoard } from '../../reading';
import { checkSize, Misread, quote, SIDE_BY_SIDE } from '../misread';
import type { Line } from '../text/line';

// A picture is a string for each row and a character for each square. `lines` says where each row was written.

type Rows = readonly string[];
type Lines = readonly Line[];

export const QUEEN_SYMBOL = /[Qq♛♕]/;
/** All that a square may be, in either case, as the inside of a character class. */
export const ALPHABET = '- q♛♕1#._·0x*';
export const STRAY = new RegExp(`[^${ALPHABET}]`, 'iu');
const NO_SYMBOL = 'is not a queen (Q), an empty square (.) or a blocked square (#).';
const UNBOUNDED = ' If blank cells hide where this board ends, write a dot in each empty square.';

/** The board that the rows draw. Every form that draws one ends here. Accepts: `_♛⏎x#`. Refuses: `.Q⏎1.`. */
export function readPicture(form: Form, rows: Rows, lines: Lines = []): FoundBoard {
  const all = rows.join('');
  if (isLettered(all)) {
    const regions = regionsOf('no-touching', rows, lines);
    return certain('letters', { size: rows.length, queens: [], blocked: [], regions });
  }
  reject(STRAY, NO_SYMBOL, rows, lines);
  checkShape(rows, lines);
  if (QUEEN_SYMBOL.test(all))
    reject(/1/, 'is out of place: a board of Qs cannot also hold a 1.', rows, lines);
  const unmarked = positionDrawnBy(rows, 'Qq♛♕1');
  const marks = ['x', '*'].filter((mark) => unmarked.queens.length === 0 && all.toLowerCase().includes(mark));
  if (marks.length === 0) return certain(form !== 'boxed' && /^[01]+$/.test(all) ? 'matrix' : form, unmarked);
  const marked = (mark: string): Position => positionDrawnBy(rows, mark + mark.toUpperCase());
  const readings = marks.map((mark) =>
    choice(mark === '*' ? 'star' : 'x', `${mark} is a queen`, marked(mark)),
  );
  const ambiguity = `With no Q on the board, ${listOf(marks)} could mean a queen or an empty square.`;
  return { form, ambiguity, readings: [...readings, choice('no-queens', 'No queens', unmarked)] };
}

/**
 * Beside Q, one other letter is an empty square or a slip.
 * Accepts: `AQQ⏎AXX⏎AXX`. Refuses: `oQoo⏎oooQ⏎Qooo⏎ooQo`.
 */
function isLettered(squares: string): boolean {
  if (!/^[a-z]+$/i.test(squares) || /^[qx]+$/i.test(squares)) return false;
  return !/q/i.test(squares) || new Set(squares.toLowerCase()).size > 2;
}

/** Each letter is a region, in either case. */
export function regionsOf(kind: Regions['kind'], rows: Rows, lines: Lines = []): Regions {
  reject(/[^a-z]/iu, "is not a region's letter.", rows, lines);
  checkShape(rows, lines);
  const map = Array.from(rows.join('').toUpperCase(), regionOfLetter);
  const [count, size] = [new Set(map).size, rows.length];
  if (count === size) return { kind, map };
  throw new Misread(`This board has ${plural(count, 'region')}, but ${sizeName(size)} needs ${size}.`);
}

/** Names the culprit in a line that has some symbols, and so was meant as a row. */
export function rejectStraySymbol(line: Line): void {
  if (/[♛♕._·#]|\bq\b/i.test(line.body))
    reject(STRAY, NO_SYMBOL, [line.cells.join('').replace(/^\d+/, '')], [line]);
}

export function isSquare(rows: Rows): boolean {
  return rows.every((row) => row.length === rows.length);
}

function reject(symbol: RegExp, cause: string, rows: Rows, lines: Lines): void {
  const at = rows.findIndex((row) => symbol.test(row));
  if (at >= 0) throw new Misread(`${quote(symbol.exec(rows[at])?.[0] ?? '')} ${cause}`, lines.at(at)?.number);
}

function checkShape(rows: Rows, lines: Lines): void {
  const height = rows.length;
  // Either the first row is the odd one, or the first that differs from it.
  const width = height > 2 && rows[1].length === height ? height : rows[0].length;
  const odd = rows.findIndex((row) => row.length !== width);
  const has = (row: number): string => `Row ${row + 1} has ${plural(rows[row].length, 'square')}`;
  if (odd >= 0) throw new Misread(`${has(odd)}, but others have ${width}.`, lines.at(odd)?.number);
  if (height > 3 && height <= MAX_SIZE && width === 2 * height) throw new Misread(SIDE_BY_SIDE);
  if (checkSize(width) === height) return;
  const tall = height > MAX_SIZE ? `more than ${MAX_SIZE} rows` : plural(height, 'row');
  const parting = height > width ? ' Put a blank line between boards.' : '';
  const advice = rows.join('').includes(' ') ? UNBOUNDED : parting;
  throw new Misread(`A board must be square, but this has ${tall} of ${plural(width, 'square')}.${advice}`);
}

function positionDrawnBy(rows: Rows, queenSymbols: string): Position {
  const queens: Square[] = [];
  const blocked: Square[] = [];
  rows.forEach((squares, row) => {
    for (let col = 0; col < squares.length; col++) {
      if (squares[col] === '#') blocked.push({ row, col });
      else if (queenSymbols.includes(squares[col])) queens.push({ row, col });
    }
  });
  return { size: rows.length, queens, blocked };
}
