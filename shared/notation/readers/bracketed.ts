import type { FoundBoard } from '../reading';
import { boardOfSquares, looksLikeSquare } from './algebraic';
import { parseJson, takeValue, type Value } from './brackets';
import { symbolOf } from './cells';
import { Line } from './line';
import { boardOfEntries, looksLikeEntry } from './list';
import { Misread, quote } from './misread';
import { areQueens, pairsIn } from './pairs';
import { NO_SYMBOL, readPicture } from './picture';
import { boardOfRecord } from './record';
import type { Scan } from './scan';
import { boardOfPairs } from './squares';

/** The first bracket's content, up to another bracket or a quotation mark, and what ends it. */
const OPENING = /^\s*[[(]([^[\](){}"']*)(.?)(.*)/;
const WORD = /^(?!null|none|true|false|[qx]+$)\p{L}{2,}\W*$/iu;
/** Yes: a full stop, an ellipsis, Prolog's `? ;`, NumPy's type, `(first)`, a comment. No: `and more`. */
const END = /^(?:dtype=[\w.]+\)|\([^()]*\))?[.`"'?;\s]*(?:\/\/|#|%|$)/;

/** Whatever stands in brackets: a board, or a list of boards, which are never all in memory at once. */
export function readBracketed(line: Line, scan: Scan): Line | undefined {
  if (!opensBoard(line, scan)) return undefined;
  const cursor = line.cursor();
  const add = (value: Value): void => {
    scan.line = value.line;
    if (value.text !== '...' && value.text !== '[]') scan.add(boardOf(value, scan.statedSize));
  };
  do {
    let isBoard: boolean | undefined;
    const value = takeValue(cursor, (item) => {
      isBoard ??= isPartOfBoard(item);
      if (!isBoard) add(item);
      return isBoard;
    });
    if (isBoard ?? !value.items) add(value);
    cursor.take(/(?:[^\S\n]|[,;)]){0,1000}/y);
  } while (cursor.sees(/[[{]|\((?!(?:\d+ )?\p{L}{3})/uy));
  const rest = new Line(cursor);
  if (!END.test(rest.text)) throw new Misread(`${quote(rest.text)} follows the board.`, rest.number);
  return rest;
}

/**
 * Yes: `[1, 3, oops, 2]`, `[".Q", …`, `[queen(1,2), …`, `[0]`, `{…`.
 * No: `[Draft]`, `(92 solutions)`, `[12:30:01] Go`, `(8, 92)`, `[1] 2 4 1 3`, `(1)` or R's `[[1]]` above a board, `[qs-…]`.
 */
function opensBoard(line: Line, scan: Scan): boolean {
  const start = line.text.slice(0, 200);
  if (/^\s*\[\[\d+\]\]\s*$/.test(start)) return scan.isAlone(line);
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

/** An entry, a row or one pair. Yes: `2`, `".Q.."`, `[0, 1, 0]`, `(2, 4)`. No: `[2, 4, 1, 3]`, `{"size": 4, …}`. */
function isPartOfBoard({ text, items }: Value): boolean {
  if (pairsIn(text)?.length === 1) return true;
  return items ? items.every((item) => /^[^2-9]?$/.test(symbolOf(item.text))) : !text.startsWith('{');
}

function boardOf(value: Value, statedSize: number | undefined): FoundBoard {
  const { text, items } = value;
  const pairs = pairsIn(text);
  if (pairs && areQueens(pairs, statedSize)) return boardOfPairs(pairs, statedSize);
  if (!items && text.startsWith('{')) return boardOfRecord(parseJson(value));
  if (!items?.length) throw new Misread(`${quote(text)} is not a board.`);

  const size = items.length;
  const texts = items.map((item) => item.text);
  const digitRows = size > 1 && texts.every((each) => each.length === size && /^[01]+$/.test(each));
  if (looksLikeEntry(texts[0]) && !digitRows) return boardOfEntries(texts);
  if (looksLikeSquare(texts[0])) return boardOfSquares(texts, statedSize);
  const [rows, lines] = [items.map((row) => squaresIn(row, size)), items.map(({ line }) => line)];
  return readPicture('json', rows, lines);
}

/** A row is a list of cells, or a string. One that is longer than the board is wide has spaces between its squares. */
function squaresIn({ text, items, line }: Value, size: number): string {
  if (!items) return text.length > size ? text.replaceAll(' ', '') : text;
  const cells = items.map((item) => symbolOf(item.text.trim()) || ' ');
  const stray = cells.find((cell) => cell.length > 1);
  if (stray) throw new Misread(`${quote(stray)} ${NO_SYMBOL}`, line);
  return cells.join('');
}
