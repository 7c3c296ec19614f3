import { MAX_SIZE, sizeName } from '../../board/size';
import { columnName, readingOrder } from '../../board/square';
import { range } from '../../range';
import { checkSize, Misread, quote, tooLarge } from './misread';
import { certain, type ReadBoard } from '../reading';
import type { Line } from './line';
import type { Scan } from './scan';

/** The queen's letter is optional, and `q4` is a square in column q. */
const SQUARE = /^[q♛♕]?(a?[a-z])(\d+)$/i;
const FILES = new Map(range(MAX_SIZE).map((col) => [columnName(col), col + 1]));

export function looksLikeSquare(item: string): boolean {
  return SQUARE.test(item);
}

/** Yes: `b4 d3 a2 c1`, `8x8: a1`, and `8x8:` for an empty board. No: `Q1 answers`, `Start: a1`. */
export function readChessSquares(line: Line, scan: Scan): Line | undefined {
  const { label } = scan;
  const { items, number } = line;
  if (line.text.trim() === '' && /^\d+ ?[x×] ?\d+ ?:$/i.test(label ?? '')) {
    scan.head(readSquares([], number, scan.statedSize(number)), label?.slice(0, -1).trim());
    return line;
  }
  if (!looksLikeSquare(items.at(0) ?? '') || /[=:>]/.test(line.text)) return undefined;
  const names = items.filter(Boolean);
  const size = scan.statedSize(number);
  const alone = label === undefined ? names.length === 1 && (size ?? scan.isAlone(line)) : size;
  if (!alone && !names.slice(1).some(looksLikeSquare)) return undefined;
  scan.add(readSquares(names, number, size));
  return line;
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
