import JSON5 from 'json5';
import { MAX_SIZE } from '../../board/size';
import { Misread, quote, TOO_LARGE } from './misread';
import type { TextCursor } from './text-cursor';

// Lists as JSON, Python, NumPy, Java and C print them. No one parser takes them all, and none hands over the
// boards of a long list one at a time with their lines.

export interface Value {
  readonly line: number;
  /** As written, but without quotation marks around it. */
  readonly text: string;
  /** A list's items. An object is left as text. */
  readonly items?: readonly Value[];
}

/** A list of boards, a board, a row. */
const DEEPEST = 3;
const MOST_ITEMS = MAX_SIZE * MAX_SIZE;
const LONGEST_OBJECT = 100_000;

const CLOSERS: Partial<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };
const QUOTED = /"[^"\n]*"|'[^'\n]*'/y;

/** The value that starts here. Commas are optional. `keeps` may take each item out of the outermost list. */
export function takeValue(cursor: TextCursor, keeps?: (item: Value) => boolean, depth = 1): Value {
  const opener = peek(cursor);
  const { at, line } = cursor;
  if (!CLOSERS[opener]) return { line, text: takeAtom(cursor, opener) };
  if (cursor.sees(/\{\s*["']?\w+["']?\s*:/y)) return { line, text: takeObject(cursor) };
  if (depth > DEEPEST)
    throw new Misread(`These brackets are nested deeper than the limit, ${DEEPEST}.`, line);
  const items: Value[] = [];
  for (cursor.at++; peek(cursor) !== CLOSERS[opener];) {
    if (cursor.done) throw new Misread(`The ${opener} on this line is never closed.`, line);
    const item = takeValue(cursor, undefined, depth + 1);
    if (keeps?.(item) ?? true) items.push(item);
    if (items.length * (item.items?.length || 1) > 2 * MOST_ITEMS) throw new Misread(TOO_LARGE, line);
    if (peek(cursor) === ',' || peek(cursor) === ';') cursor.at++;
  }
  return { line, items, text: cursor.text.slice(at, ++cursor.at) };
}

/** The next character that is neither white space nor part of a comment. */
function peek(cursor: TextCursor): string {
  while (cursor.take(/\s+|\/\/.*/y));
  return cursor.text.charAt(cursor.at);
}

function takeAtom(cursor: TextCursor, start: string): string {
  const quoted = start === '"' || start === "'";
  const token = cursor.take(quoted ? QUOTED : /[^\s,;"'[\]{}()]+/y);
  if (token === undefined && quoted) throw new Misread('A quotation mark is never closed.', cursor.line);
  if (token === undefined)
    throw new Misread(start ? `${quote(start)} is out of place.` : 'The text ends too soon.', cursor.line);
  if (token.length > MOST_ITEMS) throw new Misread(TOO_LARGE, cursor.line);
  if (!quoted) return token;
  return token.includes('\\') ? String(parseJson({ text: token, line: cursor.line })) : token.slice(1, -1);
}

function takeObject(cursor: TextCursor): string {
  const { at, line } = cursor;
  let depth = 0;
  do {
    const token = cursor.take(QUOTED) ?? cursor.take(/[^{}"']+|./y);
    if (token === undefined) throw new Misread('The { on this line is never closed.', line);
    if (cursor.at - at > LONGEST_OBJECT) throw new Misread('This object is too long to be a board.', line);
    depth += Number(token === '{') - Number(token === '}');
  } while (depth > 0);
  return cursor.text.slice(at, cursor.at);
}

export function parseJson({ text, line }: Value): unknown {
  try {
    return JSON5.parse(text);
  } catch (thrown) {
    throw new Misread('This is not valid JSON.', line + (thrown as { lineNumber: number }).lineNumber - 1);
  }
}
