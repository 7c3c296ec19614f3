import JSON5 from 'json5';
import { MAX_SIZE } from '../../board/size';
import { Misread, quote, tooLarge } from './misread';
import type { TextCursor } from './text-cursor';

// Lists as JSON, Python, NumPy, Java and C print them. No one parser takes them all, and none hands over the
// boards of a long list one at a time with their lines.

export type Value = Atom | List | Fields;

interface Atom {
  readonly kind: 'atom';
  readonly line: number;
  /** Without its quotes, if it had any. */
  readonly text: string;
}

export interface List {
  readonly kind: 'list';
  readonly line: number;
  readonly items: readonly Value[];
  /** As written, brackets and all. */
  readonly text: string;
}

interface Fields {
  readonly kind: 'fields';
  readonly line: number;
  readonly text: string;
}

/** A list of boards, a board, a row. */
const DEEPEST = 3;
const MOST_ITEMS = MAX_SIZE * MAX_SIZE;
const LONGEST_OBJECT = 100_000;

const CLOSERS: Partial<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };
const SPACE = /\s*/y;
const COMMENT = /\/\/.*/y;
const QUOTED = /"[^"\n]*"|'[^'\n]*'/y;
const BARE = /[^\s,;"'[\]{}()]+/y;
const OBJECT = /\{\s*["']?\w+["']?\s*:/y;

/** The next character that is neither white space nor part of a comment. */
function peek(cursor: TextCursor): string {
  const here = cursor.text.charAt(cursor.at);
  if (here > ' ' && here <= '~' && here !== '/') return here;
  do cursor.take(SPACE);
  while (cursor.take(COMMENT));
  return cursor.text.charAt(cursor.at);
}

export function opensList(cursor: TextCursor): boolean {
  return CLOSERS[peek(cursor)] !== undefined && !cursor.sees(OBJECT);
}

/** The items of the list that opens here, one at a time. Commas are optional, and one may trail. */
export function* itemsIn(cursor: TextCursor, depth = 1): Generator<Value> {
  const { line } = cursor;
  if (depth > DEEPEST)
    throw new Misread(line, `These brackets are nested deeper than the limit, ${DEEPEST}.`);
  const opener = cursor.text[cursor.at++];
  while (peek(cursor) !== CLOSERS[opener]) {
    if (cursor.done) throw new Misread(line, `The ${opener} on this line is never closed.`);
    yield takeValue(cursor, depth + 1);
    if (peek(cursor) === ',' || peek(cursor) === ';') cursor.at++;
  }
  cursor.at++;
}

export function takeValue(cursor: TextCursor, depth = 1): Value {
  const next = peek(cursor);
  const { line } = cursor;
  if (opensList(cursor)) return listOf(itemsIn(cursor, depth), cursor, cursor.at, line);
  if (next === '{') return { kind: 'fields', line, text: takeObject(cursor) };

  const quoted = next === '"' || next === "'";
  const token = cursor.take(quoted ? QUOTED : BARE);
  if (token === undefined) {
    const ending = cursor.done ? 'The text ends too soon.' : `${quote(next)} is out of place.`;
    throw new Misread(line, quoted ? 'A quotation mark is never closed.' : ending);
  }
  if (token.length > MOST_ITEMS) throw tooLarge(line);
  if (!quoted) return { kind: 'atom', line, text: token };
  return {
    kind: 'atom',
    line,
    text: token.includes('\\') ? String(parseJson(token, line)) : token.slice(1, -1),
  };
}

/** Gathers the items of one board or row, and stops as soon as there are too many for that. */
export function listOf(values: Iterable<Value>, cursor: TextCursor, start: number, line: number): List {
  const items: Value[] = [];
  let weight = 0;
  for (const value of values) {
    items.push(value);
    weight += value.kind === 'list' ? value.items.length || 1 : 1;
    if (weight > 2 * MOST_ITEMS) throw tooLarge(line);
  }
  return { kind: 'list', line, items, text: cursor.text.slice(start, cursor.at) };
}

function takeObject(cursor: TextCursor): string {
  const { at: start, line } = cursor;
  let depth = 0;
  do {
    const token = cursor.take(QUOTED) ?? cursor.take(/[^{}"']+|./y);
    if (token === undefined) throw new Misread(line, 'The { on this line is never closed.');
    if (cursor.at - start > LONGEST_OBJECT) throw new Misread(line, 'This object is too long to be a board.');
    depth += Number(token === '{') - Number(token === '}');
  } while (depth > 0);
  return cursor.text.slice(start, cursor.at);
}

export function parseJson(json: string, line: number): unknown {
  try {
    return JSON5.parse(json);
  } catch (thrown) {
    const { lineNumber } = thrown as { lineNumber: number };
    throw new Misread(line + lineNumber - 1, 'This is not valid JSON.');
  }
}
