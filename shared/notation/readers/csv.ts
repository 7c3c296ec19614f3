import { checkSize, Misread, quote } from '../misread';
import { certain, type ReadBoard } from '../reading';
import type { TextCursor } from '../text-cursor';
import { fieldsOf, LONGEST_LINE, wholeNumberOf } from './fields';
import { positionOfColumns } from './list';

const HEADING = /^row[\s_-]*(\d+)$/i;

/** A header that names the rows, `row 1,row 2,…`, and under it each board's columns, counted from 1. */
export function readCsv(cursor: TextCursor): Iterable<ReadBoard> | undefined {
  const header = cursor.rest;
  if (header.length > LONGEST_LINE || !/row/i.test(header)) return undefined;
  const named = fieldsOf(header).map((field) => Number(HEADING.exec(field)?.[1] ?? NaN));
  const size = named.filter(Number.isInteger).length;
  if (size === 0) return undefined;

  const places = Array.from({ length: checkSize(size, cursor.line) }, (_, row) => named.indexOf(row + 1));
  if (places.includes(-1))
    throw new Misread(cursor.line, `The header has no "row ${places.indexOf(-1) + 1}".`);
  cursor.nextLine();
  return records(cursor, places, named.length);
}

/** `places` holds each row's field. Other fields, such as an index or a note, are passed over. */
function* records(cursor: TextCursor, places: readonly number[], width: number): Generator<ReadBoard> {
  const needed = Math.max(...places) + 1;
  for (; !cursor.done && cursor.rest.length <= LONGEST_LINE; cursor.nextLine()) {
    const { line } = cursor;
    const fields = fieldsOf(cursor.rest);
    if (!fields.some(Boolean)) continue;
    if (fields.every((field) => wholeNumberOf(field) === undefined)) return;
    if (fields.length < needed || fields.slice(width).some(Boolean)) {
      throw new Misread(line, `The header has ${width} cells, but this line has ${fields.length}.`);
    }
    const columns = places.map((place) => columnOf(fields[place], places.length, line));
    yield { form: 'csv', line, ...certain(positionOfColumns(columns, 1)) };
  }
}

function columnOf(field: string, size: number, line: number): number | null {
  if (field === '') return null;
  const column = wholeNumberOf(field) ?? 0;
  if (column < 1 || column > size)
    throw new Misread(line, `${quote(field)} is not a column from 1 to ${size}.`);
  return column;
}
