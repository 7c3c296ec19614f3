import { regionOfLetter } from '../../board/names';
import type { Position } from '../../board/position';
import type { Regions } from '../../board/rules';
import { MAX_SIZE, sizeName } from '../../board/size';
import type { Square } from '../../board/square';
import { listOf, plural } from '../../words';
import type { Form } from '../format';
import { certain, choice, type FoundBoard } from '../reading';
import type { Line } from './line';
import { checkSize, Misread, quote, SIDE_BY_SIDE } from './misread';

// A picture is a string for each row and a character for each square. `lines` says where each row was written.

type Rows = readonly string[];
type Lines = readonly number[];

export const QUEEN = /[Qq♛♕]/;
export const STRAY = /[^- Qq♛♕1#._·0xX*]/u;
export const NO_SYMBOL = 'is not a queen (Q), an empty square (.) or a blocked square (#).';

/** The board that the rows draw. Every form that draws one ends here. */
export function readPicture(form: Form, rows: Rows, lines: Lines = []): FoundBoard {
  const all = rows.join('');
  if (form === 'letters' || isLettered(all)) {
    const regions = regionsOf('no-touching', rows, lines);
    return certain('letters', { size: rows.length, queens: [], blocked: [], regions });
  }
  reject(STRAY, NO_SYMBOL, rows, lines);
  checkShape(rows, lines);
  if (QUEEN.test(all)) {
    reject(/1/, 'is out of place: a board that writes its queens as Q cannot also hold a 1.', rows, lines);
    return certain(form, positionOf(rows, 'Qq♛♕'));
  }
  const marks = all.includes('1') ? [] : ['x', '*'].filter((mark) => all.toLowerCase().includes(mark));
  const unmarked = positionOf(rows, '1');
  if (marks.length === 0) return certain(form !== 'boxed' && /^[01]+$/.test(all) ? 'matrix' : form, unmarked);
  const readings = marks.map((mark) =>
    choice(mark === 'x' ? 'x' : 'star', `${mark} is a queen`, positionOf(rows, mark + mark.toUpperCase())),
  );
  const ambiguity = `With no Q on the board, ${listOf(marks)} could mean a queen or an empty square.`;
  return { form, ambiguity, readings: [...readings, choice('no-queens', 'No queens', unmarked)] };
}

/** Yes: `AABB…`, `QQXA…`. No: `xQxx…`, and `oQoo…`, whose `o` is more likely a slip than a region. */
export function isLettered(squares: string): boolean {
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

/** Names the culprit in a line that was meant as a row. Yes: `. . K Q`. No: `2 4 ? 3`. */
export function rejectStraySymbol({ text, number }: Line): void {
  if (/[q♛♕._·#]/i.test(text)) reject(STRAY, NO_SYMBOL, [text.replace(/^\s*\d+\s|[\s,;|"]/g, '')], [number]);
}

function reject(symbol: RegExp, cause: string, rows: Rows, lines: Lines): void {
  const at = rows.findIndex((row) => symbol.test(row));
  if (at >= 0) throw new Misread(`${quote(symbol.exec(rows[at])?.[0] ?? '')} ${cause}`, lines[at]);
}

function checkShape(rows: Rows, lines: Lines): void {
  const height = rows.length;
  // Either the first row is the odd one, or the first that differs from it.
  const width = height > 2 && rows[1].length === height ? height : rows[0].length;
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0)
    throw new Misread(
      `This row has ${plural(rows[odd].length, 'square')}, but others have ${width}.`,
      lines[odd],
    );
  const wide = height > 1 && height <= MAX_SIZE && width >= 2 * height;
  if (!wide && checkSize(width) === height) return;
  const tall = height > MAX_SIZE ? `more than ${MAX_SIZE} rows` : plural(height, 'row');
  const advice = wide ? SIDE_BY_SIDE : height > width ? 'Put a blank line between boards.' : '';
  throw new Misread(
    `A board must be square, but this has ${tall} of ${plural(width, 'square')}. ${advice}`.trim(),
  );
}

function positionOf(rows: Rows, queenSymbols: string): Position {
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

/** A picture that stands in the text a row to a line. */
export interface Picture {
  readonly form: Form;
  readonly rows: Rows;
  readonly lines: readonly Line[];
}
