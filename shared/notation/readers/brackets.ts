import JSON5 from 'json5';
import { MAX_SIZE } from '../../board/size';
import { Misread, quote, tooLarge } from '../misread';
import type { Source } from '../source';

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
}

export interface Fields {
  readonly kind: 'fields';
  readonly line: number;
  readonly fields: Record<string, unknown>;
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
function peek(source: Source): string {
  const here = source.text.charAt(source.at);
  if (here > ' ' && here <= '~' && here !== '/') return here;
  do source.take(SPACE);
  while (source.take(COMMENT));
  return source.text.charAt(source.at);
}

export function opensList(source: Source): boolean {
  return CLOSERS[peek(source)] !== undefined && !source.sees(OBJECT);
}

/** The items of the list that opens here, one at a time. Commas are optional, and one may trail. */
export function* itemsIn(source: Source, depth = 1): Generator<Value> {
  const { line } = source;
  if (depth > DEEPEST)
    throw new Misread(line, `These brackets are nested deeper than the limit, ${DEEPEST}.`);
  const opener = source.text[source.at++];
  while (peek(source) !== CLOSERS[opener]) {
    if (source.done) throw new Misread(line, `The ${opener} on this line is never closed.`);
    yield takeValue(source, depth + 1);
    if (peek(source) === ',' || peek(source) === ';') source.at++;
  }
  source.at++;
}

export function takeValue(source: Source, depth = 1): Value {
  const next = peek(source);
  const { line } = source;
  if (opensList(source)) return listOf(itemsIn(source, depth), line);
  if (next === '{')
    return { kind: 'fields', line, fields: parse(takeObject(source), line) as Fields['fields'] };

  const quoted = next === '"' || next === "'";
  const token = source.take(quoted ? QUOTED : BARE);
  if (token === undefined) {
    const ending = source.done ? 'The text ends too soon.' : `${quote(next)} is out of place.`;
    throw new Misread(line, quoted ? 'A quotation mark is never closed.' : ending);
  }
  if (token.length > MOST_ITEMS) throw tooLarge(line);
  if (!quoted) return { kind: 'atom', line, text: token };
  return { kind: 'atom', line, text: token.includes('\\') ? String(parse(token, line)) : token.slice(1, -1) };
}

/** Gathers the items of one board or row, and stops as soon as there are too many for that. */
export function listOf(values: Iterable<Value>, line: number): List {
  const items: Value[] = [];
  let weight = 0;
  for (const value of values) {
    items.push(value);
    weight += value.kind === 'list' ? value.items.length || 1 : 1;
    if (weight > 2 * MOST_ITEMS) throw tooLarge(line);
  }
  return { kind: 'list', line, items };
}

function takeObject(source: Source): string {
  const { at: start, line } = source;
  let depth = 0;
  do {
    const token = source.take(QUOTED) ?? source.take(/[^{}"']+|./y);
    if (token === undefined) throw new Misread(line, 'The { on this line is never closed.');
    if (source.at - start > LONGEST_OBJECT) throw new Misread(line, 'This object is too long to be a board.');
    depth += Number(token === '{') - Number(token === '}');
  } while (depth > 0);
  return source.text.slice(start, source.at);
}

function parse(json: string, line: number): unknown {
  try {
    return JSON5.parse(json);
  } catch (thrown) {
    const { lineNumber } = thrown as { lineNumber: number };
    throw new Misread(line + lineNumber - 1, 'This is not valid JSON.');
  }
}
