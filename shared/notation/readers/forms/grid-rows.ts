import { MAX_SIZE } from '../../../board/size';
import { isBoxed } from '../text/cells';
import { isBelow, runFrom, withoutBlankEnds, type Line } from '../text/line';
import { LABEL } from './grid-labels';
import { EMPTY, rowTextOf } from './grid-squares';
import { ALPHABET, QUEEN_SYMBOL } from './picture';

// Which lines are the rows of one grid.

/**
 * A grid's symbols, unless they make a list's empty row, a decimal, or a whole matrix in one run.
 * Accepts as two: `1 -1 0⏎0 -1 1`, `0100000110000010⏎0010100000010100`. Passes over: `0.001⏎0.010`.
 */
const SYMBOLS = new RegExp(String.raw`^(?!-1$|\d+\.\d+$|(?=(?:0*1){4})[01]{16,}$)[${ALPHABET}]*$`, 'i');

/**
 * In a run with a row too many, an end line is a word if it has two letters that no other has.
 * Accepts: `Mine⏎AABB⏎ACCB⏎ACDB⏎ADDD⏎Done`. Refuses: `AAB⏎ACB⏎CCB⏎CCB`.
 */
export function rowsFrom(first: Line): Line[] {
  const run = isSymbolRow(first) || isLetterRow(first) ? runFrom(first, joins) : [];
  if (run.length <= rowTextOf(first.cells).length) return run;
  const rows = withoutBlankEnds(run, (line) => !isWord(line, run));
  return rows[0] === first ? rows : [];
}

function isWord(line: Line, run: readonly Line[]): boolean {
  const others = run.map((other) => (other === line ? '' : other.body.toLowerCase())).join();
  const letters = line.body.toLowerCase().match(/[a-pr-wyz]/g) ?? [];
  return new Set(letters.filter((letter) => !others.includes(letter))).size > 1;
}

/**
 * In brackets a cell is one square.
 * Accepts: `2 |.Q| 2⏎1 |..| 1`, `[., Q]⏎[., .]`. Refuses: `. Q .⏎. 2 .⏎Q . .`.
 */
function isSymbolRow(line: Line): boolean {
  const fits = (cell: string): boolean => SYMBOLS.test(cell) && (line.kind === 'plain' || cell.length < 2);
  return line.cells.length > Number(line.kind === 'list') && unlabelled(line).every(fits);
}

/**
 * One run of letters, or a letter to a cell.
 * Accepts: `1 A A B⏎2 A C B⏎3 C C B`. Passes over: `aa bb cc⏎aa bb cc`.
 */
function isLetterRow(line: Line): boolean {
  return /[a-z]/i.test(line.body) && /^(?:[a-z]+|[a-z](?:,[a-z])+)$/i.test(unlabelled(line).join());
}

/** A line's items, without one at either end that could be a label. */
function unlabelled({ kind, cells, items }: Line): readonly string[] {
  const ends = kind === 'plain' && cells.length > 1 ? [0, items.length - 1] : [];
  return items.filter((cell, at) => !(ends.includes(at) && LABEL.test(cell)));
}

export function hasQueen(line: Line): boolean {
  return QUEEN_SYMBOL.test(line.body) && isSymbolRow(line);
}

/**
 * Rows with a queen belong together however damaged, and others must look like the top row. A gap is an empty
 * row, or is stepped over, only while the grid has room. One row too many is enough to refuse a board.
 * Accepts as two: `-Q⏎Q-⏎--⏎Q-⏎-Q`. Refuses: `.Q⏎Q.⏎Q.⏎.Q`, `.Q.⏎Q.⏎..Q`.
 */
function joins(line: Line, block: readonly Line[]): boolean {
  const [top] = block;
  const gapsAbove = block.findIndex(({ isGap }) => !isGap);
  const height = block.length - Math.max(0, gapsAbove);
  const room = Math.min(rowTextOf(top.cells).length, MAX_SIZE) - height;
  const needsRoom = line.isGap || !isBelow(line, block);
  if (styleOf(line) !== styleOf(top) || (needsRoom && room <= 0)) return false;
  if (hasQueen(line) && block.some(hasQueen)) return height <= MAX_SIZE;
  return room >= 0 && looksLike(line, block);
}

/**
 * The same layout and sort of squares. A gap must also draw its empty squares as the grid does.
 * Accepts: `-Q-⏎---⏎Q--`, `,,⏎,Q,⏎,,`, `yes⏎.Q.⏎...⏎Q..`. Refuses: `.Q.⏎Q..⏎---`.
 */
function looksLike(line: Line, block: readonly Line[]): boolean {
  const both = [line, block[0]];
  if (layoutOf(line) !== layoutOf(block[0])) return false;
  if (both.some(({ isGap }) => isGap) && emptySymbolOf([line]) !== emptySymbolOf(block)) return false;
  return both.every(isSymbolRow) || (both.every(isLetterRow) && line.items.length === block[0].items.length);
}

function emptySymbolOf(lines: readonly Line[]): string | undefined {
  return EMPTY.exec(lines.map(({ cells }) => cells).join())?.[0];
}

function styleOf({ kind, label }: Line): string {
  return kind === 'plain' && label ? 'labelled' : kind;
}

function layoutOf({ cells, body }: Line): string {
  return [isBoxed(body), cells.length, cells.at(cells.length >> 1)?.length || 1].join();
}
