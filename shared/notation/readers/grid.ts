import { MAX_SIZE } from '../../board/size';
import { columnsLabelledBy } from './grid-labels';
import { rowsFrom, type Row } from './grid-rows';
import { pictureOf } from './grid-squares';
import { lettersAt } from './letters';
import type { Line } from './line';
import { Misread, quote } from './misread';
import { readPicture, rejectStraySymbol, type Picture } from './picture';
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
  if (rows.length < Math.min(rows[0].length, MAX_SIZE)) rejectAsRow(last.next, rows[0].length);
  const numbers = lines.map(({ number }) => number);
  scan.line = numbers[0];
  scan.add(readPicture(form, rows, numbers));
  const below = last.following;
  return below && columnsLabelledBy(below) === rows.length && !lettersAt(below) ? below : last;
}

/** Blames the line that cut a grid short. Yes: `. . K Q`, `...`. No: a gap, `Done`. */
function rejectAsRow(line: Line | undefined, width: number): void {
  if (!line || line.isGap || /\p{L}{3}/u.test(line.text)) return;
  rejectStraySymbol(line);
  throw new Misread(`${quote(line.text)} is not a row of ${width} squares.`, line.number);
}

function symbolsAt(first: Line, scan: Scan): Picture | undefined {
  const block = rowsFrom(first);
  const picture = block && pictureOf(block);
  return picture && isGrid(block, picture, scan) ? picture : undefined;
}

/**
 * Without pieces, it takes more rows than lists, rules or ellipses make by chance. Yes: `0100⏎0001`, three rows of
 * three squares, `..⏎..`, and `.` or `0 1⏎1 0` as the whole text. No: `0 1 0 0`, `...⏎...`, `.` beside a board.
 */
function isGrid(block: readonly Row[], { rows, lines }: Picture, scan: Scan): boolean {
  if (block.some(({ proof }) => proof === 'pieces')) return true;
  if (block[0].proof === 'digits') return rows.length > 1 && !isOneLineBoard(rows[0]);
  if (Math.min(rows.length, rows[0].length) > 2) return true;
  if (rows[0].length !== rows.length || /[2-9]/.test(rows.join())) return false;
  const isAlone = scan.isAlone(lines[rows.length - 1]);
  return /^\d+$/.test(block[0].cells.join('')) ? block.length > 1 && isAlone : block.length > 1 || isAlone;
}

/** Yes: the list `201`, the whole matrix `0100000110000010`. No: the row `0100000000000000`. */
function isOneLineBoard(digits: string): boolean {
  const side = Math.sqrt(digits.length);
  const isMatrix = digits.length > MAX_SIZE || (side > 3 && digits.split('1').length > side);
  return /[2-9]/.test(digits) || (Number.isInteger(side) && isMatrix);
}
