import { isLabelRun } from './grid-labels';
import { isSparse, type GridRow } from './grid-row';
import { Misread } from './misread';
import type { Row } from './picture';

// Which cells of a grid are its squares, and which are labels or a spreadsheet's margins.

export function firstCell({ cells }: GridRow): string {
  return cells.find(Boolean) ?? '';
}

/** `emptyRecords` counts a spreadsheet's empty rows just above. */
export function squaresOf(block: readonly GridRow[], emptyRecords: number): Row[] {
  // A Markdown table must have a header, which people leave blank.
  const blankHeader = block[0].boxed && !firstCell(block[0]) && block.length === block[0].cells.length + 1;
  if (blankHeader) return block.slice(1).map(toRow);

  const filled = block.slice(0, block.findLastIndex(firstCell) + 1);
  const labelled = block[0].boxed ? block : filled;
  if (hasRowLabels(labelled)) return trimmed(labelled.map(withoutLabels));
  return isSparse(block[0]) ? sparseRows(block, filled, emptyRecords) : trimmed(block);
}

function hasRowLabels(block: readonly GridRow[]): boolean {
  // The first column of a 2 × 2 matrix can count too, and so can a lone 1 among blank cells.
  const [first, second] = block.map((row) => toRow(row).squares);
  const hasRoom = block.length > 0 && (second ? first : first.trim()).length > block.length;
  return hasRoom && isLabelRun(block.map(firstCell));
}

function withoutLabels(row: GridRow, _index: number, block: readonly GridRow[]): GridRow {
  const cells = row.cells.slice(row.cells.findIndex(Boolean) + 1);
  const repeated = block.every((each) => each.cells.findLast(Boolean) === firstCell(each));
  return { ...row, cells: repeated ? cells.slice(0, cells.findLastIndex(Boolean)) : cells };
}

function toRow({ cells, line }: GridRow): Row {
  return { squares: cells.map((cell) => cell || ' ').join(''), line };
}

/** Drops the blank columns on either side, unless blank cells are how this board writes its empty squares. */
function trimmed(block: readonly GridRow[]): Row[] {
  const rows = block.map(toRow);
  const square = rows.every(({ squares }) => squares.length === rows.length);
  if (square && (block[0].boxed || block.every(isSparse))) return rows;
  const left = Math.min(...rows.map(({ squares }) => squares.length - squares.trimStart().length));
  const right = Math.max(...rows.map(({ squares }) => squares.trimEnd().length));
  return rows.map(({ squares, line }) => ({ squares: squares.slice(left, right), line }));
}

/** Where empty squares are blank cells, only the number of cells and rows shows the board's edges. */
function sparseRows(block: readonly GridRow[], filled: readonly GridRow[], emptyRecords: number): Row[] {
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
