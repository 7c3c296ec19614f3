import { MAX_SIZE } from '../../board/size';
import { Misread } from '../misread';
import type { ReadBoard } from '../reading';
import type { Source } from '../source';
import { isSparse, takeBlock, type BlockRow } from './grid-block';
import { isLabelRun, rejectStraySymbol } from './grid-row';
import { readPicture, type Row } from './symbols';
import { isProse } from './title';

/** A picture of the board, one row to a line. `emptyRecords` counts a spreadsheet's empty rows just above. */
export function readGrid(source: Source, emptyRecords: number): ReadBoard[] | undefined {
  const start = source.mark();
  const block = takeBlock(source);
  if (!isGrid(block)) {
    source.rewind(start);
    return undefined;
  }
  const rows = squaresOf(block, emptyRecords);
  if (rows.length < rows[0].squares.length && !isProse(source.rest))
    rejectStraySymbol(source.rest, source.line);
  const form = block[0].boxed
    ? 'boxed'
    : rows.every(({ squares }) => /^[01]+$/.test(squares))
      ? 'matrix'
      : 'grid';
  return [{ form, line: start.line, ...readPicture(rows) }];
}

/** Lists, flat runs and rules can pass for rows too. */
function isGrid(block: readonly BlockRow[]): boolean {
  if (block.length === 0) return false;
  const first = block[0].cells.join('');
  if (block.length === 1 && /^(?:[*_#]{3,})?$/.test(first)) return block[0].boxed;
  if (!/^\d+$/.test(first)) return true;
  if (block.length === 1) return false;
  if (/^[01]+$/.test(first))
    return first.length <= MAX_SIZE + 2 || !Number.isInteger(Math.sqrt(first.length));
  return block.length > 2 && isLabelRun(block.map(firstCell));
}

function firstCell({ cells }: BlockRow): string {
  return cells.find(Boolean) ?? '';
}

function squaresOf(block: readonly BlockRow[], emptyRecords: number): Row[] {
  const filled = block.slice(0, block.findLastIndex(firstCell) + 1);
  const labelled = block[0].boxed ? block : filled;
  if (hasRowLabels(labelled)) return trimmed(labelled.map(withoutLabels));
  return isSparse(block[0]) ? sparseRows(block, filled, emptyRecords) : trimmed(block);
}

function hasRowLabels(block: readonly BlockRow[]): boolean {
  // The first column of a 2 × 2 matrix can count too.
  return (
    block.length > 0 && toRow(block[0]).squares.length > block.length && isLabelRun(block.map(firstCell))
  );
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
