import { MAX_SIZE } from '../../../../board/size';
import { remembered } from '../../remembered';
import { isBoxed } from '../../text/cells';
import { isBelow, runFrom, styleOf, type Line } from '../../text/line';
import { LABEL, rowTextOf } from './labels';
import { EMPTY } from './squares';
import { ALPHABET, QUEEN_SYMBOL } from '../../boards/symbols';

// Which lines are the rows of one grid.

/**
 * A grid's symbols, unless they make a list's empty row, a decimal, or a whole matrix in one run.
 * Accepts as two: `1 -1 0⏎0 -1 1`, `0100000110000010⏎0010100000010100`. Skips: `0.001⏎0.010`.
 */
const SYMBOLS = new RegExp(String.raw`^(?!-1$|\d+\.\d+$|(?=(?:0*1){4})[01]{16,}$)[${ALPHABET}]*$`, 'i');
const isSymbols = remembered((cell) => SYMBOLS.test(cell));

/** A row of dots with one slip in it. Refuses: `.K..⏎...Q⏎Q...⏎..Q.`. Skips: `OK...`. */
const ONE_SLIP = /^(?=.{4})(?=.*[._·].*[._·])[._·q#]*[^._·q#][._·q#]*$/iu;

export function rowsFrom(first: Line): Line[] {
  if (!isSymbolRow(first)) return [];
  const width = rowTextOf(first.cells).length;
  return runFrom(first, (line, block) => joins(line, block, width));
}

/**
 * A line may have a label at either end. In brackets a cell is one square.
 * Accepts: `2 |.Q| 2⏎1 |..| 1`, `[., Q]⏎[., .]`. Refuses: `. Q .⏎. 2 .⏎Q . .`.
 */
function isSymbolRow({ kind, cells, items }: Line): boolean {
  if (kind !== 'plain') return cells.length > 1 && items.every((cell) => cell.length < 2 && isSymbols(cell));
  const isLabel = (cell: string, at: number): boolean =>
    cells.length > 1 && (at === 0 || at === items.length - 1) && LABEL.test(cell);
  const squares = items.filter((cell, at) => !isLabel(cell, at));
  return cells.length > 0 && (squares.every(isSymbols) || ONE_SLIP.test(squares.join('')));
}

export function hasQueen(line: Line): boolean {
  return QUEEN_SYMBOL.test(line.body) && isSymbolRow(line);
}

/**
 * Rows with a queen belong together however damaged, and others must look like the top row. A gap is an
 * empty row, or is stepped over, only while the grid has room. One row too many is enough to refuse a board.
 * Accepts as two: `-Q⏎Q-⏎--⏎Q-⏎-Q`. Refuses: `.Q⏎Q.⏎Q.⏎.Q`, `.Q.⏎Q.⏎..Q`.
 */
function joins(line: Line, block: readonly Line[], width: number): boolean {
  const [top] = block;
  const gapsAbove = block.findIndex(({ isGap }) => !isGap);
  const height = block.length - Math.max(0, gapsAbove);
  const room = Math.min(width, MAX_SIZE) - height;
  const needsRoom = line.isGap || !isBelow(line, block);
  if (styleOf(line) !== styleOf(top) || (needsRoom && room <= 0)) return false;
  if (hasQueen(line) && block.some(hasQueen)) return height <= MAX_SIZE;
  // Below a whole grid, `True True True True` is words.
  if ((room > 0 || (room === 0 && !/[a-pr-wyz]/i.test(line.body))) && looksLike(line, block)) return true;
  // A row may be a square off, between two that are right.
  const isOneOff = Math.abs(rowTextOf(line.cells).length - width) === 1;
  const below = isOneOff && room > 1 && !top.isGap && !needsRoom ? line.next() : undefined;
  return below !== undefined && !below.isGap && isSymbolRow(line) && looksLike(below, block);
}

/**
 * The same layout and sort of squares. A gap must also draw its empty squares as the grid does.
 * Accepts: `-Q-⏎---⏎Q--`, `,,⏎,Q,⏎,,`, `yes⏎.Q.⏎...⏎Q..`. Refuses: `.Q.⏎Q..⏎---`.
 */
function looksLike(line: Line, block: readonly Line[]): boolean {
  const both = [line, block[0]];
  if (layoutOf(line) !== layoutOf(block[0])) return false;
  if (both.some(({ isGap }) => isGap) && emptySymbolOf([line]) !== emptySymbolOf(block)) return false;
  return isSymbolRow(line);
}

function emptySymbolOf(lines: readonly Line[]): string | undefined {
  return EMPTY.exec(lines.map(({ cells }) => cells).join())?.[0];
}

function layoutOf({ cells, body }: Line): string {
  return [isBoxed(body), cells.length, cells.at(cells.length >> 1)?.length || 1].join();
}
