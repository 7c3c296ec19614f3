import { MAX_SIZE } from '../../board/size';
import { Misread } from '../misread';
import type { ReadBoard } from '../reading';
import type { TextCursor } from '../text-cursor';
import { isSparse, takeBlock, type BlockRow } from './grid-block';
import { isLabelRun, rejectStraySymbol } from './grid-row';
import { isMatrix, readPicture, type Row } from './symbols';
import { isProse } from './title';

/** How many rows it takes to tell a grid from the other forms. */
const TELLING_ROWS = 3;

/** A picture of the board, one row to a line. `emptyRecords` counts a spreadsheet's empty rows just above. */
export function readGrid(cursor: TextCursor, emptyRecords: number): ReadBoard[] | undefined {
  const start = cursor.mark();
  const found = startsGrid(takeBlock(cursor, TELLING_ROWS));
  cursor.rewind(start);
  if (!found) return undefined;

  // One row past the limit is enough to refuse the board.
  const block = takeBlock(cursor, MAX_SIZE + 1);
  const rows = squaresOf(block, emptyRecords);
  const cutShort = rows.length < rows[0].squares.length && !isProse(cursor.rest);
  if (cutShort) rejectStraySymbol(cursor.rest, cursor.line);
  const form = block[0].boxed ? 'boxed' : isMatrix(rows) ? 'matrix' : 'grid';
  return [{ form, line: start.line, ...readPicture(rows) }];
}

/** Lists, flat runs and rules can pass for rows too. */
function startsGrid(block: readonly BlockRow[]): boolean {
  if (block.length === 0) return false;
  const first = block[0].cells.join('');
  const alone = block.length === 1;
  if (/^(?:[*_#]{3,})?$/.test(first)) return !alone || block[0].boxed;
  if (!/^\d+$/.test(first)) return true;
  if (/^[01]+$/.test(first)) return !alone && !areFlatRuns(block);
  // A matrix whose row labels count down.
  const labels = block.map((row) => Number(firstCell(row)));
  return labels.length === TELLING_ROWS && labels.every((label, at) => label === labels[0] - at);
}

/** A whole matrix on each line: too long to be a row, or with as many queens as a whole board. */
function areFlatRuns(block: readonly BlockRow[]): boolean {
  const runs = block.map(({ cells }) => cells.join(''));
  const side = Math.sqrt(runs[0].length);
  if (runs[0].length > MAX_SIZE) return Number.isInteger(side);
  return side > 3 && runs.every((digits) => digits.replaceAll('0', '').length === side);
}

function firstCell({ cells }: BlockRow): string {
  return cells.find(Boolean) ?? '';
}

function squaresOf(block: readonly BlockRow[], emptyRecords: number): Row[] {
  // A Markdown table must have a header, which people leave blank.
  const blankHeader = block[0].boxed && !firstCell(block[0]) && block.length === block[0].cells.length + 1;
  if (blankHeader) return block.slice(1).map(toRow);

  const filled = block.slice(0, block.findLastIndex(firstCell) + 1);
  const labelled = block[0].boxed ? block : filled;
  if (hasRowLabels(labelled)) return trimmed(labelled.map(withoutLabels));
  return isSparse(block[0]) ? sparseRows(block, filled, emptyRecords) : trimmed(block);
}

function hasRowLabels(block: readonly BlockRow[]): boolean {
  // The first column of a 2 × 2 matrix can count too, and so can a lone 1 among blank cells.
  const [first, second] = block.map((row) => toRow(row).squares);
  const hasRoom = block.length > 0 && (second ? first : first.trim()).length > block.length;
  return hasRoom && isLabelRun(block.map(firstCell));
}

function withoutLabels(row: BlockRow, _index: number, block: readonly BlockRow[]): BlockRow {
  const cells = row.cells.slice(row.cells.findIndex(Boolean) + 1);
  const repeated = block.every((each) => each.cells.findLast(Boolean) === firstCell(each));
  return { ...row, cells: repeated ? cells.slice(0, cells.findLastIndex(Boolean)) : cells };
}

function toRow({ cells, line }: BlockRow): Row {
  return { squares: cells.map((cell) => cell || ' ').join(''), line };
}

/** Drops the blank columns on either side, unless blank cells are how this board writes its empty squares. */
function trimmed(block: readonly BlockRow[]): Row[] {
  const rows = block.map(toRow);
  const square = rows.every(({ squares }) => squares.length === rows.length);
  if (square && (block[0].boxed || block.every(isSparse))) return rows;
  const left = Math.min(...rows.map(({ squares }) => squares.length - squares.trimStart().length));
  const right = Math.max(...rows.map(({ squares }) => squares.trimEnd().length));
  return rows.map(({ squares, line }) => ({ squares: squares.slice(left, right), line }));
}

/** Where empty squares are blank cells, only the number of cells and rows shows the board's edges. */
function sparseRows(block: readonly BlockRow[], filled: readonly BlockRow[], emptyRecords: number): Row[] {
  const { line } = block[0];
  const size = Math.max(...block.map(({ cells }) => cells.length));
  const above = filled.length === size ? 0 : emptyRecords;
  const fits = filled.length < block.length ? above + block.length === size : above + block.length >= size;
  if (fits) {
    const blank = Array<Row>(Math.max(0, size - block.length)).fill({ squares: '', line });
    return [...blank, ...block.map(toRow)].map((row) => ({ ...row, squares: row.squares.padEnd(size) }));
  }
  const rows = trimmed(filled);
  const queens = filled.flatMap(({ cells }) => cells.filter(Boolean)).length;
  if (queens === rows.length && queens > 3) return rows;
  throw new Misread(
    line,
    'The blank cells do not show where this board ends. Write a dot in each empty square.',
  );
}
