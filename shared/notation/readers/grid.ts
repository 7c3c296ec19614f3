import { MAX_SIZE } from '../../board/size';
import { columnsLabelledBy } from './grid-labels';
import { areAlike, isDashes, isSparse, rowOf, type GridRow } from './grid-row';
import { firstCell, squaresOf } from './grid-squares';
import { letterLines } from './letters';
import { runFrom, type Line, type Role } from './line';
import { readPicture, rejectStraySymbol } from './picture';
import type { Scan } from './scan';

/** One row past the limit is enough to refuse a board. */
const MOST_ROWS = MAX_SIZE + 1;

/** A picture of the board in symbols, one row to a line. */
export function readGrid(first: Line, scan: Scan): Line | undefined {
  const grid = gridAt(first, scan);
  if (!grid) return undefined;
  const { block, last } = grid;
  const rows = squaresOf(block, scan.emptyRecords);

  // Where a line cut the grid short, the error is about that line.
  const { next } = last;
  if (rows.length < rows[0].squares.length && next && !next.isGap && !/\p{L}{3}/u.test(next.text)) {
    rejectStraySymbol(next.text, next.number);
    if (rowOf(next)) rows.push({ squares: next.items.join(''), line: next.number });
  }
  scan.add(readPicture(rows, block[0].boxed ? 'boxed' : 'grid', first.number));
  return last;
}

/** Passes over column labels above a grid, or below one that is as wide. Anywhere else, `1 2 3 4` is a list. */
export function readColumnLabels(line: Line, scan: Scan): Line | undefined {
  const columns = columnsLabelledBy(line);
  if (!columns || letterLines(line)) return undefined;
  const belowGrid = ['grid', 'boxed', 'matrix', 'letters'].includes(scan.last?.form ?? '') && !scan.title;
  if (belowGrid && columns === scan.lastSize) return line;
  // An empty row can look like a gap.
  const end = line.following?.number ?? line.number + 2;
  for (let below = line.next; below && below.number <= end; below = below.next)
    if (letterLines(below) ?? gridAt(below, scan)) return line;
  return undefined;
}

function gridAt(first: Line, scan: Scan): { block: GridRow[]; last: Line } | undefined {
  const top = first.isEmptyRecord ? undefined : rowOf(first);
  if (!top) return undefined;
  const block = [top];
  const width = top.cells.map((cell) => cell || ' ').join('').length;
  const most = top.proof ? MOST_ROWS : Math.min(MOST_ROWS, width + 1);
  const lines = runFrom(first, most, (line) => extend(block, width, line));
  const isGrid =
    top.proof === 'pieces' || (top.proof === 'digits' ? isMatrix(block) : isBare(block, scan.isAlone(first)));
  return isGrid ? { block, last: lines[lines.length - 1] } : undefined;
}

/** Adds a line that is laid out like the top row, or that has the same proof of being a row. */
function extend(block: GridRow[], width: number, line: Line): Role {
  const [top] = block;
  const row = rowOf(line);
  // These two also part boards, so they are rows only while the grid has room.
  const mayPart = line.isEmptyRecord || (row && isDashes(row));
  const fits = line.isEmptyRecord
    ? isSparse(top)
    : row && (areAlike(top, row) || (top.proof !== undefined && top.proof === row.proof));
  if (!row || !fits || (mayPart && block.length >= width)) return line.isGap && width > 1 ? 'gap' : 'end';
  block.push(row);
  return 'member';
}

/**
 * Whether rows of digits are one matrix. Yes: `0 1 0⏎0 0 1⏎…`, also after labels that count down.
 * No: one row, which is a list, and rows that are each a whole matrix: `0100000110000010`.
 */
function isMatrix(block: readonly GridRow[]): boolean {
  const labels = block.slice(0, 3).map((row) => Number(firstCell(row)));
  if (/^\d*[2-9]/.test(firstCell(block[0])))
    return labels[1] === labels[0] - 1 && labels[2] === labels[0] - 2;
  const runs = block.map(({ cells }) => cells.filter((cell) => /^[01]+$/.test(cell)).join(''));
  const side = Math.sqrt(runs[0].length);
  const areWhole = side > 5 || (side > 3 && runs.every((run) => run.replaceAll('0', '').length === side));
  return block.length > 1 && !(Number.isInteger(side) && areWhole);
}

/**
 * Whether rows are a grid though the top one proves nothing. Yes: `..⏎..`, `....⏎.Q..`, three rows of three
 * squares or more, and a `.` that is the whole text. No: `...⏎...`, `.⏎.⏎.`, and a `.` beside a board.
 */
function isBare(block: readonly GridRow[], alone: boolean): boolean {
  const width = squaresOf(block, 0)[0].squares.length;
  if (block.length === 1) return width === 1 && alone && firstCell(block[0]) !== '0';
  return width === block.length || Math.min(block.length, width) > 2 || block.some(({ proof }) => proof);
}
