import { isBoxed } from './cells';
import { isLabelRun } from './grid-labels';
import { isSparse, squaresOf, type Row } from './grid-rows';
import { withoutBlankEnds } from './line';
import { Misread } from './misread';
import type { Picture } from './picture';

// Which cells of a grid are its squares, and which are labels or a spreadsheet's margins.

const UNBOUNDED = 'The blank cells do not show where this board ends. Write a dot in each empty square.';

/**
 * Between bars a blank cell is a square, and beside dots a margin. On a sheet of nothing but blanks and pieces it is
 * a square if that makes the sheet as tall as it is wide, with all the empty rows around it or with none.
 * Yes: `,,⏎,Q,⏎,,`. No: `,,⏎,Q,⏎,,⏎,,`.
 */
export function pictureOf(block: readonly Row[]): Picture {
  const filled = withoutBlankEnds(block, ({ line }) => line.items.length);
  const labelled = withoutLabels(filled);
  if (isBoxed(block[0].line.text)) return drawn('boxed', labelled ?? withoutHeader(block));
  const inner = labelled ?? filled;
  const cropped = withoutMargins(drawn('grid', inner));
  if (isWrittenOut(cropped) || !inner.every(({ cells }) => isSparse(cells))) return cropped;
  const size = Math.max(...inner.map(({ cells }) => cells.length));
  const above = Array<Row>(block[0].line.emptyRecordsAbove).fill({ ...block[0], cells: [] });
  const sheet = [inner, labelled ?? [...above, ...block]].find(({ length }) => length === size);
  if (sheet) return drawn('grid', sheet, size);
  // Only a whole solution shows its edges without the blanks.
  if (inner.length < 4 || inner.some(({ cells }) => cells.join('').length !== 1))
    throw new Misread(UNBOUNDED);
  return cropped;
}

/** Where x or * fills out a whole square, it is the empty square. Yes: `,x,Q⏎,x,x`. No: `,x,Q⏎,,x`. */
function isWrittenOut({ rows }: Picture): boolean {
  return rows.length > 1 && rows.every((row) => row.length === rows.length && /^\S*[x*]\S*$/i.test(row));
}

function drawn(form: Picture['form'], block: readonly Row[], width = 0): Picture {
  const rows = block.map(({ cells }) => squaresOf(cells).padEnd(width));
  return { form, rows, lines: block.map(({ line }) => line) };
}

/** Yes: `2 .Q⏎1 Q.`, `0 .Q 0⏎1 Q. 1`. No: `0 1⏎1 0`, which counts but leaves no room for a board, and `,,1`. */
function withoutLabels(block: readonly Row[]): Row[] | undefined {
  const labels = block.map(({ cells }) => cells.find(Boolean) ?? '');
  const isWide = ({ cells, line }: Row): boolean =>
    squaresOf(block.length > 1 ? cells : line.items).length > block.length;
  if (!isLabelRun(labels) || !block.some(isWide)) return undefined;
  const repeated = block.every(({ cells }, at) => cells.findLast(Boolean) === labels[at]);
  return block.map(({ cells, ...row }) => ({
    ...row,
    cells: cells.slice(cells.findIndex(Boolean) + 1, repeated ? cells.findLastIndex(Boolean) : undefined),
  }));
}

/** A Markdown table must have a header, which people leave blank. */
function withoutHeader(block: readonly Row[]): readonly Row[] {
  return block.length > block[0].cells.length && block[0].line.items.length === 0 ? block.slice(1) : block;
}

function withoutMargins({ form, rows, lines }: Picture): Picture {
  const left = Math.min(...rows.map((row) => row.length - row.trimStart().length));
  const right = Math.max(...rows.map((row) => row.trimEnd().length));
  return { form, rows: rows.map((row) => row.slice(left, right)), lines };
}
