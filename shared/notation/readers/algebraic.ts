import { MAX_SIZE, sizeName } from '../../board/size';
import { columnName, readingOrder } from '../../board/square';
import { range } from '../../range';
import { checkSize, Misread, quote, tooLarge } from '../misread';
import { certain, type ReadBoard } from '../reading';
import { itemsOf } from './fields';

/** The queen's letter is optional, and `q4` is a square in column q. */
const SQUARE = /^[q♛♕]?(a?[a-z])(\d+)$/i;
const STATED_SIZE = /(?:^|\D)(\d+) ?[x×] ?(\d+)\)? ?:$/i;
const COLUMNS = range(MAX_SIZE).map((col) => columnName(col));

export function looksLikeSquare(item: string): boolean {
  return SQUARE.test(item);
}

/** Squares by their chess names: `b4 d3 a2 c1`, or `a1 c2` after the label `8x8:`. */
export function readAlgebraic(text: string, line: number, label?: string): ReadBoard | undefined {
  const names = itemsOf(text).filter(Boolean);
  const stated = STATED_SIZE.exec(label ?? '');
  if (names.length === 0) {
    if (!stated || stated[0] !== label) return undefined;
  } else {
    // A title may start with something like a square: `Q1 answers`, `Start: a1`.
    const squares = names.filter(looksLikeSquare).length;
    if (!looksLikeSquare(names[0]) || (squares < 2 && !stated && (label !== undefined || names.length > 1))) {
      return undefined;
    }
  }
  if (stated && Number(stated[1]) !== Number(stated[2])) {
    throw new Misread(line, `A board must be square, not ${quote(`${stated[1]}x${stated[2]}`)}.`);
  }
  return readSquares(names, line, stated ? Number(stated[1]) : undefined);
}

export function readSquares(names: readonly string[], line: number, statedSize?: number): ReadBoard {
  const places = names.map((name) => placeOf(name, line));
  const size = checkSize(statedSize ?? spannedSize(places, line), line);
  const taken = new Set<number>();
  const queens = places.map(({ file, rank }, at) => {
    if (file > size || rank > size)
      throw new Misread(line, `${quote(names[at])} is off the ${sizeName(size)} board.`);
    if (taken.size === taken.add(file * size + rank).size)
      throw new Misread(line, `${quote(names[at])} is named twice.`);
    return { row: size - rank, col: file - 1 };
  });
  return { form: 'algebraic', line, ...certain({ size, queens: queens.sort(readingOrder), blocked: [] }) };
}

/** Counted from 1, from the bottom left. */
interface Place {
  readonly file: number;
  readonly rank: number;
}

function placeOf(name: string, line: number): Place {
  const [, letters = '', digits = '0'] = SQUARE.exec(name) ?? [];
  const place = { file: COLUMNS.indexOf(letters.toLowerCase()) + 1, rank: Number(digits) };
  if (place.rank === 0) throw new Misread(line, `${quote(name)} is not a square, such as b4.`);
  if (place.file === 0 || place.rank > MAX_SIZE) throw tooLarge(line);
  return place;
}

/** The size goes without saying when n squares reach all four edges of an n × n board. */
function spannedSize(places: readonly Place[], line: number): number {
  const spans = (values: number[]): boolean =>
    Math.min(...values) === 1 && Math.max(...values) === places.length;
  if (spans(places.map(({ file }) => file)) && spans(places.map(({ rank }) => rank))) return places.length;
  throw new Misread(
    line,
    'These squares do not show the size of the board. State it first, as in "8x8: a1 c2".',
  );
}
