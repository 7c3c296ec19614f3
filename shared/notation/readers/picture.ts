import type { Position } from '../../board/position';
import type { Regions } from '../../board/rules';
import { MAX_SIZE, sizeName } from '../../board/size';
import type { Square } from '../../board/square';
import { listOf, plural } from '../../words';
import { checkSize, Misread, quote, tooLarge } from './misread';
import { certain, type ReadBoard, type Reading, type Readings } from '../reading';
import type { Form } from '../format';

/** A row of a picture of the board, one character for each square. A space is an empty square. */
export interface Row {
  readonly squares: string;
  readonly line: number;
}

const QUEENS = 'Qq♛♕';

/** Everything that may stand for a square, ready for a pattern's character class. */
export const SYMBOLS = `${QUEENS}1#._·0xX*\\-`;

const STRAY = new RegExp(`[^ ${SYMBOLS}]`, 'u');
export const QUEEN = new RegExp(`[${QUEENS}]`);

export function isSymbol(cell: string): boolean {
  return cell.length <= 1 && !STRAY.test(cell);
}

export function straySymbol(symbol: string, line: number): Misread {
  return new Misread(
    line,
    `${quote(symbol)} is not a queen (Q), an empty square (.) or a blocked square (#).`,
  );
}

/** Names the culprit in a line that was meant as a row. */
export function rejectStraySymbol(text: string, line: number): void {
  const stray = STRAY.exec(text.replace(/^\s*\d+\s|[\s,;|"]/g, ''));
  if (stray && /[q♛♕._·#]/i.test(text)) throw straySymbol(stray[0], line);
}

/** The board that the rows draw. Every form that draws one ends here; `form` is how its rows were written. */
export function readPicture(rows: readonly Row[], form: Form, line: number): ReadBoard {
  const all = rows.map(({ squares }) => squares).join('');
  if (form === 'letters' || isLettered(all)) {
    const position = { size: rows.length, queens: [], blocked: [], regions: regionsOf(rows, 'no-touching') };
    return { form: 'letters', line, ...certain(position) };
  }
  const isMatrix = form !== 'boxed' && /^[01]+$/.test(all);
  return { form: isMatrix ? 'matrix' : form, line, ...readSymbols(rows, all) };
}

/** Yes: `AABB…`, `QQXA…`. No: `xQxx…`, and `oQoo…`, whose `o` is more likely a slip than a region. */
export function isLettered(squares: string): boolean {
  if (!/^[a-z]+$/i.test(squares) || /^[qx]+$/i.test(squares)) return false;
  return !/q/i.test(squares) || new Set(squares.toLowerCase()).size > 2;
}

/** Each letter is a region, in either case. */
export function regionsOf(rows: readonly Row[], kind: Regions['kind']): Regions {
  for (const { squares, line } of rows) {
    const stray = /[^a-z]/iu.exec(squares);
    if (stray) throw new Misread(line, `${quote(stray[0])} is not a region's letter.`);
  }
  checkShape(rows);
  const letters = rows.map(({ squares }) => squares.toUpperCase()).join('');
  const count = new Set(letters).size;
  if (count !== rows.length) {
    const needed = `${sizeName(rows.length)} needs ${rows.length}`;
    throw new Misread(rows[0].line, `This board has ${plural(count, 'region')}, but ${needed}.`);
  }
  return { kind, map: Array.from(letters, (letter) => letter.charCodeAt(0) - 65) };
}

function readSymbols(rows: readonly Row[], all: string): Readings {
  const stray = STRAY.exec(all)?.[0];
  const strayRow = stray && rows.find(({ squares }) => squares.includes(stray));
  if (strayRow) throw straySymbol(stray, strayRow.line);
  checkShape(rows);
  if (QUEEN.test(all)) {
    const mixed = rows.find(({ squares }) => squares.includes('1'));
    if (mixed) throw new Misread(mixed.line, 'A board that writes its queens as Q cannot also hold a 1.');
    return certain(positionOf(rows, QUEENS));
  }

  const marks = ['x', '*'].filter((mark) => all.toLowerCase().includes(mark));
  const unmarked = positionOf(rows, '1');
  if (all.includes('1') || marks.length === 0) return certain(unmarked);
  return {
    ambiguity: `With no Q on the board, ${listOf(marks)} could mean a queen or an empty square.`,
    readings: [
      ...marks.map((mark): Reading => ({
        choice: { name: mark === 'x' ? 'x' : 'star', label: `${mark} is a queen` },
        position: positionOf(rows, mark + mark.toUpperCase()),
      })),
      { choice: { name: 'no-queens', label: 'No queens' }, position: unmarked },
    ],
  };
}

function checkShape(rows: readonly Row[]): void {
  const { squares: first, line } = rows[0];
  const width = first.length;
  // Either the first row is the odd one, or the first that differs from it.
  const usual = rows.length > 2 && rows[1].squares.length === rows.length ? rows.length : width;
  const odd = rows.find(({ squares }) => squares.length !== usual);
  if (odd) {
    throw new Misread(
      odd.line,
      `This row has ${plural(odd.squares.length, 'square')}, but others have ${usual}.`,
    );
  }
  if (rows.length > 1 && rows.length <= MAX_SIZE && width >= 2 * rows.length) {
    throw new Misread(
      line,
      `${shapeOf(rows)} Is there a blank line inside it, or are these boards side by side?`,
    );
  }
  if (width > MAX_SIZE) throw tooLarge(line);
  if (rows.length > width) {
    throw new Misread(line, `${shapeOf(rows)} If these are several boards, put a blank line between them.`);
  }
  if (rows.length < width) throw new Misread(line, shapeOf(rows));
  checkSize(width, line);
}

function shapeOf(rows: readonly Row[]): string {
  const height = rows.length > MAX_SIZE ? `more than ${MAX_SIZE} rows` : plural(rows.length, 'row');
  return `A board must be square, but this has ${height} of ${plural(rows[0].squares.length, 'square')}.`;
}

function positionOf(rows: readonly Row[], queenSymbols: string): Position {
  const queens: Square[] = [];
  const blocked: Square[] = [];
  rows.forEach(({ squares }, row) => {
    for (let col = 0; col < squares.length; col++) {
      if (squares[col] === '#') blocked.push({ row, col });
      else if (queenSymbols.includes(squares[col])) queens.push({ row, col });
    }
  });
  return { size: rows.length, queens, blocked };
}
