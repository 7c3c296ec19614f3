import type { Position } from '../../../board/position';
import { MAX_SIZE } from '../../../board/size';
import { squareAt, type Square } from '../../../board/square';
import type { Form } from '../../format';
import { certain, type BoardReading, type FoundBoard } from '../../reading';
import { checkSize, Misread } from '../misread';
import type { Line } from '../text/line';

// A picture is a string for each row and a character for each square. `lines` says where each row was written.

type Rows = readonly string[];
type SymbolFault = 'stray-symbol' | 'one-beside-q' | 'o-beside-queens';
export type RowLines = readonly Pick<Line, 'number'>[];

export const QUEEN_SYMBOL = /[Qq♛♕]/;
/** All that a square may be, in either case, as the inside of a character class. */
export const ALPHABET = '- q♛♕1#._·0x*o';
/** What may stand for a queen on a board with no Q. */
const MARKS = ['x', '*', 'o'] as const;
export const STRAY = new RegExp(`[^${ALPHABET}]`, 'iu');

/**
 * The board that the rows draw. Every form that draws one ends here. With no Q or 1, o is the queen if it is the only mark.
 * Accepts: `_♛⏎x#`, `.o⏎..`. Refuses: `.Q⏎1.`, `oQoo⏎oooQ⏎Qooo⏎ooQo`.
 */
export function readSymbolRows(form: Form, rows: Rows, lines: RowLines = []): FoundBoard {
  const all = rows.join('').toLowerCase().replace(/[♛♕]/g, 'q');
  // Most boards are only queens and dots.
  const isPlain = !/[^. q]/.test(all);
  if (!isPlain) reject(STRAY, 'stray-symbol', rows, lines);
  checkShape(rows, lines);
  const marked = (mark: string): Position => positionDrawnBy(all, rows.length, mark);
  if (isPlain) return certain(form, marked('q'));
  const queen = ['q', '1'].find((symbol) => all.includes(symbol));
  if (queen === 'q') reject(/1/, 'one-beside-q', rows, lines);
  if (queen) reject(/o/i, 'o-beside-queens', rows, lines);
  const marks = queen ? [] : MARKS.filter((mark) => all.includes(mark));
  const isMatrix = form !== 'boxed' && /^[01]+$/.test(all);
  if (marks.length === 0) return certain(isMatrix ? 'matrix' : form, marked(queen ?? 'q'));
  if (marks[0] === 'o' && /[^o#]/.test(all)) return certain(form, marked('o'));
  const readings = marks.map((mark): BoardReading => ({
    choice: mark === '*' ? 'star' : mark,
    position: marked(mark),
  }));
  readings.push({ choice: 'no-queens', position: marked('q') });
  return { form, ambiguity: ['marks-without-q', marks], readings };
}

/** Names the culprit in a line that has some symbols, and so was meant as a row. */
export function rejectStraySymbol(line: Line): void {
  if (/[♛♕._·#]|\bq\b/i.test(line.body))
    reject(STRAY, 'stray-symbol', [line.cells.join('').replace(/^\d+/, '')], [line]);
}

export function isSquare(rows: Rows): boolean {
  return rows.every((row) => row.length === rows.length);
}

function reject(symbol: RegExp, code: SymbolFault, rows: Rows, lines: RowLines): void {
  const at = rows.findIndex((row) => symbol.test(row));
  if (at >= 0) throw new Misread([code, symbol.exec(rows[at])?.[0] ?? ''], lines.at(at)?.number);
}

export function checkShape(rows: readonly (string | readonly string[])[], lines: RowLines): void {
  const height = rows.length;
  // Either the first row is the odd one, or the first that differs from it.
  const width = height > 2 && rows[1].length === height ? height : rows[0].length;
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) throw new Misread(['unlike-rows', odd + 1, rows[odd].length, width], lines.at(odd)?.number);
  if (height > 3 && height <= MAX_SIZE && width === 2 * height) throw new Misread(['side-by-side']);
  if (checkSize(width) === height) return;
  throw new Misread(['grid-not-square', height, width, rows.some((row) => row.includes(' '))]);
}

function positionDrawnBy(all: string, size: number, queen: string): Position {
  const squaresOf = (symbol: string): Square[] => {
    const squares = [];
    for (let at = all.indexOf(symbol); at >= 0; at = all.indexOf(symbol, at + 1))
      squares.push(squareAt(at, size));
    return squares;
  };
  return { size, queens: squaresOf(queen), blocked: squaresOf('#') };
}
