import { isBoxed } from '../../text/cells';
import { withoutBlankEnds, type Line } from '../../text/line';
import { rowTextOf, withoutLabels } from './labels';
import { isSquare } from '../../boards/symbols';

// Which cells of a grid are its squares, and which are labels or a spreadsheet's margins.

export interface Squares {
  readonly rows: readonly string[];
  readonly lines: readonly Line[];
}

/**
 * What shows that a grid writes its empty squares out. An `x` or a `*` may be a queen, or a player's mark.
 */
export const EMPTY = /[-._·0]/;

/**
 * Tries a block without its outer empty rows, then with them, and takes what is square. Blank outer columns
 * are cut off if the empty squares are written out, and as a last resort if each row has one queen.
 * Accepts: `,,⏎,Q,⏎,,`, `,,,⏎,.,Q,⏎,.,.,`, `,,⏎,x,Q⏎,x,x`. Refuses: `,,⏎,,⏎,Q,⏎,,`.
 */
export function squaresOfGrid(block: readonly Line[]): Squares {
  const filled = withoutBlankEnds(block, ({ isGap }) => !isGap);
  const hasMargins = filled.length > 0 && filled.length < block.length;
  const sheets = (hasMargins ? [filled, block] : [block]).map(drawn);
  const crops = sheets.map(cropped);
  const tight = crops[0];
  const ways = writesEmptySquares(tight) ? crops : sheets;
  if (isWholeSolution(tight)) ways.push(tight);
  return ways.find(({ rows }) => isSquare(rows)) ?? ways[0];
}

function writesEmptySquares({ rows }: Squares): boolean {
  return rows.length > 1 && rows.every((row) => /^(?=.*[^q♛♕#1])\S+$/i.test(row));
}

function isWholeSolution({ rows, lines }: Squares): boolean {
  return rows.length > 3 && rows.every((row) => row.trim().length === 1) && !isBoxed(lines[0].body);
}

/** Editors cut off the last tabs of a row, so rows that leave their empty squares blank are filled out. */
function drawn(lines: readonly Line[]): Squares {
  const rows = withoutLabels(lines.map(({ cells }) => cells)).map(rowTextOf);
  const isSparse = lines.some(({ body }) => body.includes('\t')) && !EMPTY.test(rows.join());
  const width = isSparse ? Math.max(...rows.map(({ length }) => length)) : 0;
  return { rows: rows.map((row) => row.padEnd(width)), lines };
}

function cropped({ rows, lines }: Squares): Squares {
  const left = Math.min(...rows.map((row) => row.length - row.trimStart().length));
  const right = Math.max(...rows.map((row) => row.trimEnd().length));
  return { rows: rows.map((row) => row.slice(left, right)), lines };
}
