import { isLabelRun } from './grid-labels';
import { withoutBlankEnds, type Line } from './line';
import { Misread } from './misread';
import type { Picture } from './picture';

// Which cells of a grid are its squares, and which are labels or a spreadsheet's margins.

/** One line of a grid of symbols, cut up but not yet understood. */
export interface Row {
  /** A cell is blank, a label, one square, or several packed together. */
  readonly cells: readonly string[];
  readonly boxed: boolean;
  /** What shows it to be a row. One with neither may be an ellipsis, a rule or a caption: `...`, `----`, `#1`. */
  readonly proof: 'pieces' | 'digits' | undefined;
  readonly line: Line;
}

const UNBOUNDED = 'The blank cells do not show where this board ends. Write a dot in each empty square.';

export function firstCell({ cells }: Row): string {
  return cells.find(Boolean) ?? '';
}

/** Whether a spreadsheet's row leaves its empty squares blank. Yes: `,Q,,`. No: `,.,Q,.,`, whose blanks are margins. */
export function isSparse(cells: readonly string[]): boolean {
  return cells.includes('') && cells.every((cell) => /^[^-._·0]?$/.test(cell));
}

/** Blank cells are squares if the board writes no other empty square and they make it square, or else margins. */
export function pictureOf(block: readonly Row[]): Picture {
  const filled = block.some(firstCell) ? withoutBlankEnds(block, firstCell) : block;
  const inner = hasRowLabels(filled) ? filled.map(withoutLabels) : filled;
  const { boxed } = block[0];
  const sparse = !boxed && inner.every(({ cells }) => isSparse(cells));
  // A Markdown table must have a header, which people leave blank.
  const candidates =
    inner === filled ? [block, inner, boxed && !firstCell(block[0]) ? block.slice(1) : block] : [inner];
  const square = candidates.find((rows) => (boxed || sparse) && widthOf(rows) === rows.length);
  const [rows, lines] = [(square ?? inner).map(textOf), (square ?? inner).map(({ line }) => line)];
  const form = boxed ? 'boxed' : 'grid';
  if (square) return { form, rows: rows.map((row) => row.padEnd(sparse ? rows.length : 0)), lines };

  // Only a whole solution shows its edges without the blanks.
  if (sparse && block.some(firstCell) && (rows.length < 4 || rows.some((row) => row.trim().length !== 1)))
    throw new Misread(UNBOUNDED);
  const left = Math.min(...rows.map((row) => row.length - row.trimStart().length));
  const right = Math.max(...rows.map((row) => row.trimEnd().length));
  return { form, rows: rows.map((row) => row.slice(left, right)), lines };
}

function textOf({ cells }: Row): string {
  return cells.map((cell) => cell || ' ').join('');
}

export function widthOf(block: readonly Row[]): number {
  return Math.max(...block.map((row) => textOf(row).length));
}

/** No: the first column of `0 1⏎1 0`, which counts but leaves no room for a board, and the lone 1 of `,,1`. */
function hasRowLabels(block: readonly Row[]): boolean {
  const width = (): number => (block.length > 1 ? widthOf(block) : textOf(block[0]).trim().length);
  return isLabelRun(block.map(firstCell)) && width() > block.length;
}

function withoutLabels(row: Row, _index: number, block: readonly Row[]): Row {
  const cells = row.cells.slice(row.cells.findIndex(Boolean) + 1);
  const repeated = block.every((each) => each.cells.findLast(Boolean) === firstCell(each));
  return { ...row, cells: repeated ? cells.slice(0, cells.findLastIndex(Boolean)) : cells };
}
