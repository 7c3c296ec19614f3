import { MAX_SIZE } from '../../board/size';
import { BRACKETED, isBoxed, symbolOf } from './cells';
import { LABEL } from './grid-labels';
import { runFrom, type Line } from './line';
import { QUEEN, STRAY } from './picture';

// Which lines are the rows of one grid of symbols.

/** One line of a grid, cut up but not yet understood. */
export interface Row {
  /** A cell is blank, a label, one square, or several packed together. */
  readonly cells: readonly string[];
  /** What shows it to be a row. One with neither may be an ellipsis, a rule or a caption: `...`, `----`, `#1`. */
  readonly proof: 'pieces' | 'digits' | undefined;
  readonly line: Line;
}

/** The rows that start here. One too many is enough to refuse a board. */
export function rowsFrom(first: Line): Row[] | undefined {
  const top = first.isEmptyRecord ? undefined : rowOf(first);
  if (!top) return undefined;
  const most = top.proof ? MAX_SIZE : Math.min(MAX_SIZE, squaresOf(top.cells).length);
  return runFrom(top, (line, above) => {
    const row = rowOf(line);
    return row && above.length <= most && joins(above, row) ? row : undefined;
  });
}

/** Yes: `. Q . .`, `4 |.Q..| 4`, `,Q,,`, `[0. 1. 0. 0.]`. No: `2 4 1 3`, `1 -1 0`, `[".Q", "Q."]`, `(1)`. */
function rowOf(line: Line): Row | undefined {
  const { items, text } = line;
  const labelled = line.cells.length > 1 && LABEL.test(items[0] ?? '');
  const squares = items.slice(Number(labelled), labelled && items.at(-1) === items[0] ? -1 : undefined);
  if (line.cells.length === 0 || squares.some((cell) => cell === '-1' || STRAY.test(symbolOf(cell))))
    return undefined;
  const cells = line.cells.length > 1 ? line.cells.map(symbolOf) : line.cells;
  const holdsRows = cells.length < 2 || cells.some((cell) => cell.length > 1) || /["'][^"',\]]{2}/.test(text);
  if (holdsRows && BRACKETED.test(text)) return undefined;
  const pieces = QUEEN.test(text) || (items.length > 0 && isSparse(cells) && !isBoxed(text));
  const digits = /^\D*\d{3,}$/.test(cells.join('')) && !/^#/.test(items[0]);
  return { cells, proof: pieces ? 'pieces' : digits ? 'digits' : undefined, line };
}

/**
 * A row joins the top row if it has the same proof, or the same layout. Blanks and dashes also part boards, so
 * they are a row only while the grid has room, and writes its empty squares so.
 * Yes: `----` under `-Q--`, `,,,` under `,Q,,`. No: either under `.,Q,.,.`, or under a whole grid.
 */
function joins(block: readonly Row[], row: Row): boolean {
  const [top, above] = [block[0], block[block.length - 1]];
  if (row.proof && row.proof === top.proof) return true;
  const hasRoom = block.length < squaresOf(top.cells).length;
  if (row.line.isEmptyRecord) return isSparse(top.cells) && (hasRoom || above.line.isEmptyRecord);
  const isRule = [top, row].some(({ cells }) => /^-+$/.test(cells.join('')));
  if (isRule && (!hasRoom || /[._·0]/.test([top.cells, row.cells].join()))) return false;
  return layoutOf(row) === layoutOf(top);
}

function layoutOf({ cells, line }: Row): string {
  return [isBoxed(line.text), cells.length, cells[cells.length >> 1].length || 1].join();
}

/** Whether a spreadsheet's row leaves its empty squares blank. Yes: `,Q,,`. No: `,.,Q,.,`, whose blanks are margins. */
export function isSparse(cells: readonly string[]): boolean {
  return cells.includes('') && cells.every((cell) => /^[^-._·0]?$/.test(cell));
}

export function squaresOf(cells: readonly string[]): string {
  return cells.map((cell) => cell || ' ').join('');
}
