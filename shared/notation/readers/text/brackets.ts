import { Misread } from '../misread';
import { itemsOfList } from './cells';
import type { Cursor } from './cursor';
import { sizeInLabel } from './label';
import type { LineContent } from './line';

// Lists as JSON, Python, NumPy, Java and C print them. No one parser takes them all, and none hands over the
// boards of a long list one at a time with their lines.

const DEEPEST = 4;
const LONGEST = 100_000;

const OBJECT = /^\{\s*["']?[a-z]\w*["']?\s*:/i;
const WORDS = /(?<![^\s,;])(?!null|none|true|false|[qx]+\b)\p{L}{2}[^\s,;\d]*(?![^\s,;])/giu;
/** In `array([1, 2])` the list is the inner one. */
const HOLDS_LISTS = /^(?!\(\[).\s*(?:[[({]|\w+\()$/;
/** Among other text, one item in brackets is an index. */
const ONE_ITEM = /\[(?<=^\s*.)[^\s[\]]+\]\s*$/;
const SEVERAL_ITEMS = /^[[{][^[\](){}]*$|[^\s,;[({][\s,;]+[^\s,;[\](){}][^[({]*$/;
/** The start of a list of lists: `[` before `[1, 2]`, `(1, 2)` or `queen(1, 2)`. */
const NESTING = /\w{0,30}[[({](?=\s*(?:[[({]|\w+\())/y;
const BETWEEN_LISTS = /(?:[\s,;]+|\.\.\.[ \w]*|\/\/.*|\/\*.*?\*\/|#\s.*){0,1000}/y;
const UP_TO_BRACKET = /(?:[^[\](){}"']+|"[^"\n]*"|'[^'\n]*'|["']){0,10000}/y;

/** Where a line's first list opens, or −1. */
export function openerIn(line: string): number {
  if (/^\[\d+,/.test(line)) return 0;
  const openers = /[[({](?=([^[\](){}]*.?))/g;
  for (let found; (found = openers.exec(line));) {
    const start = found[0] + found[1];
    if (OBJECT.test(start) || HOLDS_LISTS.test(start) || holdsEntries(start)) return found.index;
  }
  return line.search(ONE_ITEM);
}

/**
 * Several items and few words, up to a closing bracket or the line's end. Round brackets with any word are a
 * remark, and a size belongs to a label.
 * Accepts: `Found [1, 3, 0, 2]`, `q[0] = [⏎1, 3, 0, 2]`, `Mine (4 x 4): a1`. Refuses: `[1, oops, 0, 2]`.
 * Skips: `(N = 4, 2 solutions)`, `Out[2]:`, `No luck :(`.
 */
function holdsEntries(start: string): boolean {
  if (!SEVERAL_ITEMS.test(start) || sizeInLabel(`${start}:`)) return false;
  const words = start.slice(1).match(WORDS);
  return !words || (start[0] !== '(' && 4 * words.length <= start.split(/[\s,;]+/).length);
}

/**
 * Each innermost list is a line, and the end of a list of lists is a gap.
 * Accepts as two: `[[1, 3, 0, 2], [2, 0, 3, 1], ...]`. Refuses: `[[1, 3, 0, 2], 2]`, `[[1, 3, 0, 2],`.
 */
export function* listsAt(cursor: Cursor, words: string): Generator<LineContent> {
  const startsLine = cursor.at === 0 || cursor.text[cursor.at - 1] === '\n';
  let [label, depth] = [cursor.pass(words), 0];
  const [opener, line] = [cursor.peek(/\w*./y).slice(-1), cursor.line];
  do {
    if (depth > 0) cursor.take(BETWEEN_LISTS);
    if (cursor.at >= cursor.text.length) throw new Misread(['never-closed', opener], line);
    if (cursor.take(NESTING)) {
      if (++depth >= DEEPEST) throw new Misread(['too-deep', DEEPEST], cursor.line);
    } else if (cursor.take(/[\])}]/y)) {
      depth--;
      yield { kind: 'plain', number: cursor.line, depth, text: '', label: '', body: '', cells: [] };
    } else {
      const [number, list] = [cursor.line, takeList(cursor)];
      const [text, body] = [label + list, list.slice(1, -1)];
      if (OBJECT.test(list)) yield { kind: 'object', number, depth, text, label, body, cells: [] };
      else yield { kind: 'list', number, depth, text, label, body, cells: itemsOfList(body) };
      label = '';
    }
  } while (depth > 0);
  cursor.take(/[ \t,;.]*$/my);
  // A list with a line to itself may be a row or a pair that the next line continues. After several comes a gap.
  if (startsLine) cursor.take(/\n/y);
}

function takeList(cursor: Cursor): string {
  cursor.take(/\w{1,30}(?=[[({])/y);
  const { at, line, text } = cursor;
  const opener = text.charAt(at);
  let open = 0;
  do {
    const bracket = cursor.take(/[[\](){}]/y);
    if (cursor.at >= text.length && !bracket) throw new Misread(['never-closed', opener], line);
    if (!bracket && open === 0) throw new Misread(['among-lists', cursor.peek(/\S+/y)], line);
    if (!bracket || cursor.at - at > LONGEST) throw new Misread(['too-long'], line);
    open += '[({'.includes(bracket) ? 1 : -1;
    if (open > 0) cursor.take(UP_TO_BRACKET);
  } while (open > 0);
  return text.slice(at, cursor.at);
}
