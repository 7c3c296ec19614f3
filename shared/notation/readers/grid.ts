import { MAX_SIZE } from '../../board/size';
import { BRACKETED, withoutMargins } from './cells';
import { holdsSymbols, isLabelRun, isRule, isSparse, lettersOf, rowOf, type GridRow } from './grid-row';
import { firstCell, squaresOf } from './grid-squares';
import { runFrom, type Line, type Role } from './line';
import { isLettered, QUEEN, readPicture, rejectStraySymbol, type Row } from './picture';
import type { Scan } from './scan';

/** One row past the limit is enough to refuse a board. */
const MOST_ROWS = MAX_SIZE + 1;

/** More numbers than a row's labels hold: most lines of other forms stop here, before they are cut up. */
const NO_ROW = /[2-9]\D+\d*[2-9]\D+\d*[2-9]|^\s*1?[2-9]\d\d|\//;

/** A picture of the board, one row to a line: its regions' letters, or its queens. */
export function readGrid(first: Line, scan: Scan): Line | undefined {
  const lettered = letterLines(first);
  if (lettered) {
    const rows = lettered.map((line) => ({ squares: lettersOf(line) ?? '', line: line.number }));
    scan.add(readPicture(rows, 'letters', first.number));
    return lettered.at(-1);
  }
  const lines = symbolLines(first, scan);
  const last = lines?.at(-1);
  if (!lines || !last) return undefined;
  const block = lines.map(rowOf);
  const rows = squaresOf(block, scan.emptyRecords);
  if (rows.length < rows[0].squares.length && last.next) rows.push(...failedRow(last.next));
  scan.add(readPicture(rows, block[0].boxed ? 'boxed' : 'grid', first.number));
  return last;
}

/** The line that cut a grid short, if it was meant as a row: the error is then about that line. */
function failedRow(line: Line): Row[] {
  const row = rowOf(line);
  if (line.isGap || /\p{L}{3}/u.test(line.text)) return [];
  rejectStraySymbol(line.text, line.number);
  return holdsSymbols(line, row) ? [{ squares: row.squares, line: line.number }] : [];
}

/**
 * The lines of a grid of symbols that starts here. A queen or a frame is proof enough; any other first row
 * needs more like it. Yes: `.Q..`, `| |`, `....⏎.Q..`, a `.` alone. No: `...`, `****`, `#1` or `0.01` beside a board.
 */
function symbolLines(first: Line, scan: Scan): Line[] | undefined {
  if (first.isEmptyRecord || NO_ROW.test(first.text)) return undefined;
  const top = rowOf(first);
  if (!holdsSymbols(first, top)) return undefined;
  const lines = runFrom(first, MOST_ROWS, (line, run) => roleIn(top, line, run.length));
  const block = lines.map(rowOf);
  if (top.boxed && isRule(first.text)) return undefined;
  if (hasQueen(top) || (top.boxed && (top.width < 2 || !isDigits(top)))) return lines;
  if (isDigits(top)) return isMatrix(block) ? lines : undefined;

  const [second, third] = [block.at(1), block.at(2)];
  if (!second)
    return top.cells.join().length === 1 && top.width === 1 && scan.isAlone(first) ? lines : undefined;
  const isDivider = second.boxed || (isRule(first.text) && !usesDashes(second));
  const goesOn =
    top.squares.length <= 2 || hasQueen(second) || (third !== undefined && areAsWide(top, third));
  return areAsWide(top, second) && goesOn && !isDivider ? lines : undefined;
}

/** What a line is to the grid above it, which has `height` rows so far. */
function roleIn(top: GridRow, line: Line, height: number): Role {
  // A 1 × 1 board has no second row to be spaced from.
  const gap = top.cells.join().length > 1 ? 'gap' : 'end';
  if (line.isEmptyRecord) return isSparse(top) && height < top.cells.length ? 'member' : gap;
  const row = rowOf(line);
  if (isRule(line.text))
    return usesDashes(top) && usesDashes(row) && row.width === top.width && height < top.width
      ? 'member'
      : gap;
  if (!holdsSymbols(line, row)) return line.text.trim() === '' ? gap : 'end';
  const isShortRowOfDigits = isDigits(top) && isDigits(row) && row.cells.length > 1;
  return areAsWide(top, row) || hasQueen(row) || isShortRowOfDigits ? 'member' : 'end';
}

/** Blank cells and bars leave the width to be judged when all rows are in. */
function areAsWide(one: GridRow, other: GridRow): boolean {
  return one.width === other.width || (one.boxed && other.boxed) || isSparse(one) || isSparse(other);
}

function hasQueen({ cells }: GridRow): boolean {
  return QUEEN.test(cells.join(''));
}

function isDigits({ squares, cells }: GridRow): boolean {
  return /^\d+$/.test(squares || cells.join(''));
}

/** `----` is a rule, except in a packed grid whose empty squares may be dashes. */
function usesDashes({ cells }: GridRow): boolean {
  return /^[-q♛♕#x*]+$/i.test(withoutMargins(cells).join());
}

/**
 * Rows of digits. Yes: `0 1 0⏎0 0 1⏎…`, and the same after labels that count down from 3.
 * No: one row, which is a list, and rows that are each a whole matrix in one run.
 */
function isMatrix(block: readonly GridRow[]): boolean {
  if (block.length < 2 || (block[0].cells.length === 1 && !areAsWide(block[0], block[1]))) return false;
  if (/^\d*[2-9]\d*$/.test(firstCell(block[0]))) return block.length > 2 && isLabelRun(block.map(firstCell));
  const runs = block.map(({ cells }) => cells.filter((cell) => /^[01]+$/.test(cell)).join(''));
  const side = Math.sqrt(runs[0].length);
  if (runs[0].length > MAX_SIZE + 1) return !Number.isInteger(side);
  return side <= 3 || runs.some((digits) => digits.replaceAll('0', '').length !== side);
}

/**
 * The lines of a letter grid that starts here. Yes: n rows of n letters; three or more rows with letters that
 * repeat as regions do, which are then reported as damaged. No: a title above one, a column of words.
 */
function letterLines(first: Line): Line[] | undefined {
  const top = /[a-z]/i.test(first.text) ? lettersOf(first) : undefined;
  if (!top) return undefined;
  const size = top.length;
  const lines = runFrom(first, size + 2, (line) => {
    if (Math.abs((lettersOf(line)?.length ?? Infinity) - size) <= 2) return 'member';
    return line.isGap ? 'gap' : 'end';
  });
  const rows = lines.map((line) => lettersOf(line) ?? '');
  const isWord = (row: string, at: number): boolean => {
    const elsewhere = rows.toSpliced(at, 1).join('').toLowerCase();
    const foreign = Array.from(row.toLowerCase()).filter((letter) => !elsewhere.includes(letter));
    return /^[A-Z][a-z]+\W?$/.test(row) || 2 * foreign.length >= row.length;
  };
  while (rows.length > size && isWord(rows[rows.length - 1], rows.length - 1)) rows.pop();

  const all = rows.join('').toLowerCase();
  const square = rows.length === size && rows.every((row) => row.length === size);
  if (square && new Set(all).size === size && isLettered(all)) return lines.slice(0, size);
  if (rows.length < 3 || (!square && (isWord(top, 0) || isLabelRun(top.split(''))))) return undefined;
  const repeats = rows.join(' ').match(/([a-z])(?=\1)/gi)?.length ?? 0;
  const isPicture = lines.slice(0, rows.length).every((line) => holdsSymbols(line, rowOf(line)));
  const isDamaged =
    (5 * repeats >= all.length || (square && size > 3)) &&
    !isPicture &&
    isLettered(all.replace(/[^a-z]/g, ''));
  return isDamaged ? lines.slice(0, rows.length) : undefined;
}

/**
 * Column labels, above a grid or below one as wide. Yes: `a b c d`, `C0 C1 C2 C3`, `0123`, `r\c 1 2 3 4`.
 * No: `[0, 1, 2, 3]`, `0 1` in a matrix, and the first row of a letter grid.
 */
export function readColumnLabels(line: Line, scan: Scan): Line | undefined {
  const labels = labelsOn(line);
  if (!labels || letterLines(line)) return undefined;
  const form = scan.last?.form ?? '';
  const under = ['grid', 'boxed', 'matrix', 'letters'].includes(form) && scan.title === undefined;
  if (under && labels.length === scan.lastSize) return line;
  const end = line.following?.number ?? line.number + 2;
  for (let below = line.next; below && below.number <= end; below = below.next)
    if (letterLines(below) ?? symbolLines(below, scan)) return line;
  return undefined;
}

function labelsOn({ items, text }: Line): readonly string[] | undefined {
  if (
    !/1\W*[a-z]* ?2|2\W*[a-z]* ?1|a\W*b|b\W*a|^\W*[a-z]+ ?0\W+[a-z]+ ?1\W*$/i.test(text) ||
    BRACKETED.test(text) ||
    /row ?1/i.test(text)
  )
    return undefined;
  const cells = items.length === 1 ? items[0].split('') : items;
  const afterCorner = /^[^\d:]+$/.test(items[0]) && items.length > 2 ? items.slice(1) : [];
  return [cells, afterCorner].find((labels) => labels.length > 1 && isLabelRun(labels));
}
