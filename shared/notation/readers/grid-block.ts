import type { TextCursor } from '../text-cursor';
import { fieldsOf, isEmptyRecord } from './fields';
import { isColumnLabels, isRule, rowOf, type GridRow } from './grid-row';

export interface BlockRow extends GridRow {
  readonly line: number;
}

/** A frame's top, column labels and a Markdown table's rule may stand above the first row. */
const MOST_EDGE_LINES = 3;

/** Whether a spreadsheet's row leaves its empty squares blank, so that a blank row may be part of the board. */
export function isSparse({ cells, boxed }: GridRow): boolean {
  return (
    !boxed && cells.includes('') && !/[-._·0]/.test(cells.join('')) && cells.every((cell) => cell.length < 2)
  );
}

/** Moves past the lines of one grid and returns its rows: none if no grid starts here. */
export function takeBlock(cursor: TextCursor, mostRows: number): BlockRow[] {
  const dashes = dashedRow(cursor);
  const isFrame = (line: string): boolean => isRule(line) && line.trim() !== dashes;
  const passEdge = (): void => {
    for (let lines = 0; lines < MOST_EDGE_LINES; lines++) {
      if (!isFrame(cursor.rest) && !isColumnLabels(cursor.rest)) return;
      cursor.nextLine();
    }
  };

  if (hasLid(cursor)) cursor.nextLine();
  passEdge();
  const rows: BlockRow[] = [];
  /** Whether a rule or a blank line stands between rows, as the gap after the first row shows. */
  let spaced = false;
  let gaps = 0;
  let end = cursor.mark();
  while (!cursor.done && rows.length < mostRows) {
    const { rest, line } = cursor;
    const width = rows.at(0)?.cells.length ?? 0;
    const empty = isEmptyRecord(rest);
    if (empty && rows.length < width && isSparse(rows[0])) {
      rows.push({ cells: fieldsOf(rest), boxed: false, line });
    } else if (empty || rest.trim() === '' || isFrame(rest)) {
      spaced ||= rows.length === 1 && rows[0].cells.join(' ').length > 1;
      if (!spaced || ++gaps > 1) break;
      cursor.nextLine();
      continue;
    } else {
      const row = rowOf(rest);
      if (!row || (rows.length > 0 && divides(rest, rows[0]))) break;
      rows.push({ cells: row.cells, boxed: row.boxed, line });
    }
    gaps = 0;
    cursor.nextLine();
    end = cursor.mark();
  }
  cursor.rewind(end);
  if (rows.length > 0) passEdge();
  return rows;
}

/** Stars, underscores or hashes that are too few or too many to be another row like this one. */
function divides(line: string, row: GridRow | undefined): boolean {
  return /^\s*([*_#])\1{2,}\s*$/.test(line) && line.trim().length !== row?.cells.join('').length;
}

/** A divider, or the underscores that top a frame of `|_|Q|_|`. */
function hasLid(cursor: TextCursor): boolean {
  if (!/^\s*[*_#][*_# ]*$/.test(cursor.rest)) return false;
  const below = rowOf(cursor.following());
  return below?.boxed ? cursor.rest.includes('_') : divides(cursor.rest, below);
}

/** `----` is a rule, except in a packed grid whose empty squares are dashes. Returns such a grid's empty row. */
function dashedRow(cursor: TextCursor): string | undefined {
  const first = cursor.rest.trim();
  if (!/^[-q♛♕#x*]{2,32}$/i.test(first)) return undefined;
  const dashes = '-'.repeat(first.length);
  const below = cursor.following();
  const alike = below.length === first.length && /^[-q♛♕#x*]+$/i.test(below);
  return alike ? dashes : undefined;
}
