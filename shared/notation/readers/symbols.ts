import type { Position } from '../../board/position';
import { MAX_SIZE } from '../../board/size';
import type { Square } from '../../board/square';
import { listOf, plural } from '../../words';
import { checkSize, Misread, quote, tooLarge } from '../misread';
import { certain, type Readings } from '../reading';

/** A row of a picture of the board, one character for each square. A space is an empty square. */
export interface Row {
  readonly squares: string;
  readonly line: number;
}

const QUEENS = 'Qq♛♕';

/** Everything that may stand for a square, ready for a pattern's character class. */
export const SYMBOLS = `${QUEENS}1#._·0xX*\\-`;

const STRAY = new RegExp(`[^ ${SYMBOLS}]`, 'u');
const QUEEN = new RegExp(`[${QUEENS}]`);

export function isSymbol(cell: string): boolean {
  return cell.length <= 1 && !STRAY.test(cell);
}

export function isMatrix(rows: readonly Row[]): boolean {
  return rows.every(({ squares }) => /^[01]+$/.test(squares));
}

export function straySymbol(symbol: string, line: number): Misread {
  return new Misread(
    line,
    `${quote(symbol)} is not a queen (Q), an empty square (.) or a blocked square (#).`,
  );
}

/** The board that the rows draw. The picture forms all end here. */
export function readPicture(rows: readonly Row[]): Readings {
  checkShape(rows);
  const all = rows.map(({ squares }) => squares).join('');
  if (QUEEN.test(all)) {
    const mixed = rows.find(({ squares }) => squares.includes('1'));
    if (mixed) throw new Misread(mixed.line, 'A board that writes its queens as Q cannot also hold a 1.');
    return certain(positionOf(rows, QUEENS));
  }

  const marks = ['x', '*'].filter((mark) => all.toLowerCase().includes(mark));
  const unmarked = positionOf(rows, '1');
  if (all.includes('1') || marks.length === 0) return certain(unmarked);
  return {
    ambiguity: `With no Q on the board, ${listOf(marks)} could mean a queen or an empty square. Write queens as Q.`,
    readings: [
      ...marks.map((mark) => ({
        label: `${mark} is a queen`,
        position: positionOf(rows, mark + mark.toUpperCase()),
      })),
      { label: 'No queens', position: unmarked },
    ],
  };
}

function checkShape(rows: readonly Row[]): void {
  const { squares: first, line } = rows[0];
  for (const row of rows) {
    const stray = STRAY.exec(row.squares);
    if (stray) throw straySymbol(stray[0], row.line);
  }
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
