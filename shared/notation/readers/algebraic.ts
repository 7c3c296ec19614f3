import { MAX_SIZE, sizeName } from '../../board/size';
import { columnName, readingOrder } from '../../board/square';
import { range } from '../../range';
import { checkSize, Misread, quote, tooLarge } from '../misread';
import { certain, type ReadBoard } from '../reading';
import type { OneLine } from './fields';
import { isOnlySize } from './label';

/** The queen's letter is optional, and `q4` is a square in column q. */
const SQUARE = /^[q♛♕]?(a?[a-z])(\d+)$/i;
const FILES = new Map(range(MAX_SIZE).map((col) => [columnName(col), col + 1]));

export function looksLikeSquare(item: string): boolean {
  return SQUARE.test(item);
}

/** Squares by their chess names: `b4 d3 a2 c1`, or `a1 c2` after the label `8x8:`. */
export function readAlgebraic({ items, line, label, size }: OneLine): ReadBoard | undefined {
  const names = items.filter(Boolean);
  if (names.length === 0) return label && isOnlySize(label) ? readSquares(names, line, size) : undefined;
  if (!looksLikeSquare(names[0])) return undefined;
  // A title may start with something like a square: `Q1 answers`, `Start: a1`.
  const lone = !names.slice(1).some(looksLikeSquare);
  const sized = label !== undefined && size !== undefined;
  if (lone && !sized && (label !== undefined || names.length > 1)) return undefined;
  return readSquares(names, line, size);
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
  const parts = SQUARE.exec(name);
  const rank = Number(parts?.[2]);
  if (!parts || rank === 0) throw new Misread(line, `${quote(name)} is not a square, such as b4.`);
  const file = FILES.get(parts[1].toLowerCase());
  if (!file || rank > MAX_SIZE) throw tooLarge(line);
  return { file, rank };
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
