import { MAX_SIZE } from '../../board/size';
import { BRACKETED, isBoxed, wholeNumberOf } from './cells';
import { columnsLabelledBy, isLabelRun, LABEL } from './grid-labels';
import { firstCell, isSparse, pictureOf, widthOf, type Row } from './grid-squares';
import { lettersAt } from './letters';
import { runFrom, type Line } from './line';
import { Misread, quote } from './misread';
import { QUEEN, readPicture, rejectStraySymbol, STRAY, type Picture } from './picture';
import type { Scan } from './scan';

/** A picture of the board, one row to a line, with any column labels above it and below it. */
export function readGrid(first: Line, scan: Scan): Line | undefined {
  const gridAt = (line: Line): Picture | undefined => lettersAt(line) ?? symbolsAt(line, scan);
  let grid = gridAt(first);
  // An empty row can look like a gap, so the grid may start on any of the gaps under its labels.
  const end = !grid && columnsLabelledBy(first) ? (first.following?.number ?? first.number + 2) : 0;
  for (let line = first; !grid && line.number < end && line.next;) grid = gridAt((line = line.next));
  if (!grid) return undefined;

  const { form, rows, lines } = grid;
  const last = lines[lines.length - 1];
  // A spreadsheet's empty rows are no board.
  if (form === 'grid' && rows.join('').trim() === '') return last;
  // Where a line cut the grid short, the error is about that line.
  const { next } = last;
  if (
    rows.length < Math.min(rows[0].length, MAX_SIZE) &&
    next &&
    !next.isGap &&
    !/\p{L}{3}/u.test(next.text)
  ) {
    rejectStraySymbol(next);
    throw new Misread(`${quote(next.text)} is not a row of ${rows[0].length} squares.`, next.number);
  }
  const numbers = lines.map(({ number }) => number);
  scan.line = numbers[0];
  scan.add(readPicture(form, rows, numbers));
  const below = last.following;
  return below && columnsLabelledBy(below) === rows.length && !lettersAt(below) ? below : last;
}

function symbolsAt(first: Line, scan: Scan): Picture | undefined {
  const top = rowOf(first);
  if (!top) return undefined;
  // One row too many is enough to refuse a board.
  const most = top.proof ? MAX_SIZE : Math.min(MAX_SIZE, widthOf([top]));
  const block = runFrom(top, (line, above) => {
    const row = rowOf(line);
    return row && above.length <= most && joins(above, row) ? row : undefined;
  });
  return isGrid(block, scan) ? pictureOf(block) : undefined;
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
  const boxed = isBoxed(text);
  const pieces = QUEEN.test(text) || (!boxed && items.length > 0 && isSparse(cells));
  const digits = /^\D*\d{3,}$/.test(cells.join('')) && !/^#/.test(items[0]);
  return { cells, boxed, proof: pieces ? 'pieces' : digits ? 'digits' : undefined, line };
}

/** NumPy and spreadsheets write 1 as `1.`, `1.0e+00` or `True`. */
export function symbolOf(cell: string): string {
  if (cell.length < 2) return cell;
  if (/^(?:true|false|null|none)$/i.test(cell)) return /^t/i.test(cell) ? '1' : '0';
  return /^\d(?:\.0*$|[.\d]*e)/i.test(cell) ? String(wholeNumberOf(cell) ?? cell) : cell;
}

/**
 * A row joins a grid if it has the same proof as the top row, or the same layout. Dashes and a spreadsheet's
 * empty rows also part boards. Yes: `----` under `-Q--`. No: `----` under `.Q..`, or under a whole grid.
 */
function joins(block: readonly Row[], row: Row): boolean {
  const [top, above] = [block[0], block[block.length - 1]];
  if (row.proof && row.proof === top.proof) return true;
  const hasRoom = block.length < widthOf([top]);
  if (!row.boxed && !firstCell(row)) return isSparse(above.cells) && (hasRoom || !firstCell(above));
  // Dashes are a rule, unless they are this grid's empty squares.
  const isRule = [top, row].some(({ cells }) => /^-+$/.test(cells.join('')));
  if (isRule && (!hasRoom || /[._·0]/.test([top.cells, row.cells].join()))) return false;
  return layoutOf(row) === layoutOf(top);
}

function layoutOf({ cells, boxed }: Row): string {
  return [boxed, cells.length, cells[cells.length >> 1].length || 1].join();
}

/**
 * Yes: rows with a queen; two rows of digits or more; three rows of three squares; `..⏎..`; `.` or `0 1⏎1 0`
 * as the whole text. No: `...⏎...`, `.` beside a board, `0 1 0 0`, and whole matrices such as `0100000110000010`.
 */
function isGrid(block: readonly Row[], scan: Scan): boolean {
  const [top] = block;
  if (block.some(({ proof }) => proof === 'pieces')) return true;
  const squares = top.cells.join('');
  if (top.proof === 'digits') {
    const side = Math.sqrt(squares.length);
    const isWhole = Number.isInteger(side) && (side > 6 || (side > 3 && squares.split('1').length > side));
    return block.length > 1 && (isLabelRun(block.map(firstCell)) || !(isWhole || /[2-9]/.test(squares)));
  }
  if (!top.boxed && !block.some(firstCell)) return block.length > widthOf(block);
  const { rows, lines } = pictureOf(block);
  if (Math.min(rows.length, rows[0].length) > 2) return true;
  if (rows[0].length !== rows.length || /[2-9]/.test(rows.join())) return false;
  const isAlone = scan.isAlone(lines[rows.length - 1]);
  return /^\d+$/.test(squares) ? block.length > 1 && isAlone : block.length > 1 || isAlone;
}
