import { sizeName } from '../../board/size';
import { onBoard } from '../../board/square';
import { certain, type FoundBoard } from '../reading';
import { columnNumber } from './grid-labels';
import type { Line } from './line';
import { checkSize, Misread, quote } from './misread';
import type { Scan } from './scan';
import { positionOfQueens } from './squares';

/** The queen's letter is optional, and `q4` is a square in column q. */
const SQUARE = /^[q♛♕]?(a?[a-z])(0*[1-9]\d*)$/i;
const UNSIZED = 'These squares do not show the size of the board. State it first, as in "8x8: a1 c2".';

export function looksLikeSquare(item: string): boolean {
  return SQUARE.test(item);
}

/** Yes: `b4 d3 a2 c1`, `8x8: a1`, the damaged `b4 d3 ? c1`. No: `Q1 answers`, `Start: a1`, `Q1 = 2`. */
export function chessSquaresOn(line: Line, scan: Scan): FoundBoard | undefined {
  if (!line.isMostly(looksLikeSquare)) return undefined;
  const names = line.items.filter(Boolean);
  const isBoard = names.length > 1 || scan.statedSize || (!scan.label && scan.isAlone(line));
  return isBoard ? boardOfSquares(names, scan.statedSize) : undefined;
}

/** The size goes without saying when n squares reach all four edges of an n × n board. */
export function boardOfSquares(names: readonly string[], statedSize?: number): FoundBoard {
  const size = statedSize ?? names.length;
  const queens = names.map((name) => {
    const parts = SQUARE.exec(name);
    if (!parts) throw new Misread(`${quote(name)} is not a square, such as b4.`);
    return { row: size - Number(parts[2]), col: columnNumber(parts[1]) - 1 };
  });
  const spans = (values: number[]): boolean => Math.min(...values) === 0 && Math.max(...values) === size - 1;
  if (!statedSize && !(spans(queens.map(({ row }) => row)) && spans(queens.map(({ col }) => col))))
    throw new Misread(UNSIZED);
  const off = queens.findIndex((queen) => !onBoard(queen, size));
  if (off >= 0) throw new Misread(`${quote(names[off])} is off the ${sizeName(size)} board.`);
  return certain('algebraic', positionOfQueens(checkSize(size), queens));
}
