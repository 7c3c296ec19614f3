import type { ReadBoard } from '../reading';
import { looksLikeSquare, readSquares } from './algebraic';
import { itemsIn, listOf, opensList, parseJson, takeValue, type List, type Value } from './brackets';
import { wholeNumberOf } from './cells';
import { Line } from './line';
import { looksLikeEntry, readEntries } from './list';
import { Misread, quote } from './misread';
import { boardOfPairs } from './pair-board';
import { areQueens, pairsIn } from './pairs';
import { isSymbol, readPicture, straySymbol, type Row } from './picture';
import { readRecord } from './record';
import type { Scan } from './scan';
import type { TextCursor } from './text-cursor';

/** The first bracket's content, up to another bracket or a quotation mark, and what ends it. */
const OPENING = /^\s*[[(]([^[\](){}"']*)(.?)(.*)/;
const WORD = /^(?!null|none|true|false|[qx]+$)\p{L}{2,}\W*$/iu;
const BETWEEN = /(?:[^\S\n]|[,;)]){0,1000}/y;
/** Yes: a full stop, an ellipsis, Prolog's `? ;`, NumPy's type, `(first)`, a comment. No: `and more`. */
const END = /^(?:dtype=[\w.]+\)|\([^()]*\))?[.`"'?;\s]*(?:\/\/|#|%|$)/;

/** Whatever stands in brackets: a board, or a list of boards. */
export function readBracketed(line: Line, scan: Scan): Line | undefined {
  if (!opensBoard(line, scan)) return undefined;
  const cursor = line.cursor();
  do {
    if (opensList(cursor)) readList(cursor, scan);
    else scan.add(boardOf(takeValue(cursor), scan));
    cursor.take(BETWEEN);
  } while (cursor.sees(/[[{]|\((?!(?:\d+ )?\p{L}{3})/uy));
  const rest = Line.at(cursor);
  if (!END.test(rest.text)) throw new Misread(rest.number, `${quote(rest.text)} follows the board.`);
  return rest;
}

/**
 * Yes: `[1, 3, oops, 2]`, `[".Q", …`, `[queen(1,2), …`, `[0]`, `{…`.
 * No: `[Draft]`, `(92 solutions)`, `[12:30:01] Go`, `(8, 92)`, `[1] 2 4 1 3`, `(1)` above a board, `[qs-…]`.
 */
function opensBoard(line: Line, scan: Scan): boolean {
  const start = line.text.slice(0, 200);
  const opening = OPENING.exec(start);
  if (!opening || /^[^{]*qs-/i.test(start)) return /^\s*\{/.test(start);
  const [, content, end, after] = opening;
  const items = content.replace(/\w*$/, (name) => (/[[(]/.test(end) ? '' : name)).match(/[^\s,;]+/g) ?? [];
  const words = items.filter((item) => WORD.test(item)).length;
  if (words > 0) return items.length >= 4 * words;
  if (!/[\])]/.test(end) || items.length === 0 || items.length > 2) return true;
  if (items.length === 1)
    return !/\w/.test(after) && (/^(?:0|[q♛♕]|a1)$/i.test(items[0]) || scan.isAlone(line));
  return items.every((item) => !(Number(item) > items.length)) || scan.isAlone(line);
}

/** The first item shows whether the list is one board or holds many, which are never all in memory at once. */
function readList(cursor: TextCursor, scan: Scan): void {
  const { at, line } = cursor;
  const items = itemsIn(cursor);
  const first = items.next();
  if (first.done) return;
  const all = resumed(first.value, items);
  if (isPartOfBoard(first.value)) return scan.add(boardOf(listOf(all, cursor, at, line), scan));
  for (const item of all) if (item.text !== '...') scan.add(boardOf(item, scan));
}

function* resumed(first: Value, rest: Iterable<Value>): Generator<Value> {
  yield first;
  yield* rest;
}

/** An entry, a row or one pair. Yes: `2`, `".Q.."`, `[0, 1, 0]`, `(2, 4)`. No: `[2, 4, 1, 3]`. */
function isPartOfBoard(value: Value): boolean {
  if (value.kind === 'atom' || pairsIn(value.text)?.length === 1) return true;
  return (
    value.kind === 'list' && value.items.every((item) => item.kind === 'atom' && isCell(cellOf(item.text)))
  );
}

function isCell(cell: string): boolean {
  return isSymbol(cell) || /^[a-z]$/i.test(cell);
}

function cellOf(text: string): string {
  if (text.length === 1) return text;
  if (/^(?:true|false|null|none)$/i.test(text)) return /^t/i.test(text) ? '1' : '0';
  return String(wholeNumberOf(text) ?? (text.trim() || ' '));
}

function boardOf(value: Value, scan: Scan): ReadBoard {
  if (value.kind === 'atom') throw new Misread(value.line, `${quote(value.text)} is not a board.`);
  const statedSize = scan.statedSize(value.line);
  const pairs = pairsIn(value.text);
  if (pairs && areQueens(pairs, statedSize)) return boardOfPairs(pairs, value.line, statedSize);
  if (value.kind === 'fields') return readRecord(parseJson(value.text, value.line), value.line);

  const { items, line } = value;
  if (items.length === 0) throw new Misread(line, 'This board has no squares.');
  if (items[0].kind !== 'atom') return readPicture(items.map(rowOfCells), 'json', line);

  const texts = textsOf(value);
  const size = texts.length;
  const digitRows = size > 1 && texts.every((text) => text.length === size && /^[01]+$/.test(text));
  if (looksLikeEntry(texts[0]) && !digitRows) return readEntries(texts, line);
  if (looksLikeSquare(texts[0])) return readSquares(texts, line, statedSize);
  // A row that is longer than the board is wide has spaces between its squares.
  const squaresOf = (text: string): string => (text.length > size ? text.replaceAll(' ', '') : text);
  const rows = texts.map((text, row) => ({ squares: squaresOf(text), line: items[row].line }));
  return readPicture(rows, 'json', line);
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
  const stray = cells.find((cell) => !isCell(cell));
  if (stray === undefined) return { squares: cells.join(''), line };
  throw straySymbol(stray, line);
}
