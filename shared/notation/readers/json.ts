import { Misread, quote, unsizedPairs } from '../misread';
import type { ReadBoard } from '../reading';
import type { TextCursor } from '../text-cursor';
import { looksLikeSquare, readSquares } from './algebraic';
import { itemsIn, listOf, opensList, takeValue, type List, type Value } from './brackets';
import { wholeNumberOf } from './fields';
import { looksLikeEntry, readEntries } from './list';
import { readRecord } from './record';
import { isMatrix, isSymbol, readPicture, straySymbol, type Row } from './symbols';

/** Up to an opening bracket, unless it starts a title such as `[Draft]` or a label such as `(4) `. */
const START =
  /[^\S\n]*(?![[(]\d+[\])] +[\d[])(?=\{|[[(](?!(?!null|none|true|false|[qx]{2}|\w+\d)[a-z]{2}))/iy;
const BETWEEN = /(?:[^\S\n]|[,;)]){0,1000}/y;
/** A full stop or closing quotation mark, NumPy's type, a comment. */
const END = /(?:[.`"']|dtype=[\w.]+\))?[^\S\n]*(?:(?:\/\/|#|%).*)?(?:\n|$)/y;

/** Whatever stands in brackets: a board, or a list of boards. */
export function readJson(cursor: TextCursor): Iterable<ReadBoard> | undefined {
  return cursor.take(START) === undefined ? undefined : boardsOnLine(cursor);
}

function* boardsOnLine(cursor: TextCursor): Generator<ReadBoard> {
  do {
    if (opensList(cursor)) yield* boardsInList(cursor);
    else yield boardOf(takeValue(cursor));
    cursor.take(BETWEEN);
  } while (cursor.take(START) !== undefined);
  if (cursor.take(END) === undefined)
    throw new Misread(cursor.line, `${quote(cursor.rest)} follows the board.`);
}

/** The first item shows whether the list is one board or holds many, which are never all in memory at once. */
function* boardsInList(cursor: TextCursor): Generator<ReadBoard> {
  const { line } = cursor;
  const items = itemsIn(cursor);
  const first = items.next();
  if (first.done) return;
  const all = resumed(first.value, items);
  if (first.value.kind === 'atom' || isRowOfCells(first.value)) yield boardOf(listOf(all, line));
  else for (const item of all) yield boardOf(item);
}

function* resumed(first: Value, rest: Iterable<Value>): Generator<Value> {
  yield first;
  yield* rest;
}

function isRowOfCells(value: Value): boolean {
  return (
    value.kind === 'list' && value.items.every((item) => item.kind === 'atom' && isSymbol(cellOf(item.text)))
  );
}

function cellOf(text: string): string {
  if (text.length === 1) return text;
  if (/^(?:true|false|null|none)$/i.test(text)) return /^t/i.test(text) ? '1' : '0';
  return String(wholeNumberOf(text) ?? (text.trim() || ' '));
}

function boardOf(value: Value): ReadBoard {
  if (value.kind === 'fields') return readRecord(value);
  if (value.kind === 'atom') throw new Misread(value.line, `${quote(value.text)} is not a board.`);
  const { items, line } = value;
  if (items.length === 0) throw new Misread(line, 'This board has no squares.');
  if (items[0].kind !== 'atom') return pictureOf(items.map(rowOfCells), line);

  const texts = textsOf(value);
  const size = texts.length;
  const digitRows = size > 1 && texts.every((text) => text.length === size && /^[01]+$/.test(text));
  if (looksLikeEntry(texts[0]) && !digitRows) return readEntries(texts, line);
  if (looksLikeSquare(texts[0])) return readSquares(texts, line);
  // A row that is longer than the board is wide has spaces between its squares.
  const squaresOf = (text: string): string => (text.length > size ? text.replaceAll(' ', '') : text);
  return pictureOf(
    texts.map((text, row) => ({ squares: squaresOf(text), line: items[row].line })),
    line,
  );
}

function textsOf({ items }: List): string[] {
  return items.map((item) => {
    if (item.kind !== 'atom')
      throw new Misread(item.line, 'These brackets stand where a square or a row should.');
    return item.text;
  });
}

function rowOfCells(row: Value): Row {
  const { line } = row;
  if (row.kind !== 'list') throw new Misread(line, 'Each row of this board needs its own brackets.');
  const cells = textsOf(row).map(cellOf);
  const stray = cells.find((cell) => !isSymbol(cell));
  if (stray === undefined) return { squares: cells.join(''), line };
  throw cells.length === 2 && looksLikeEntry(stray) ? unsizedPairs(line) : straySymbol(stray, line);
}

function pictureOf(rows: readonly Row[], line: number): ReadBoard {
  return { form: isMatrix(rows) ? 'matrix' : 'json', line, ...readPicture(rows) };
}
