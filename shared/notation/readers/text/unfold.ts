import type { UnreadLines } from '../../unread';
import { Misread } from '../misread';
import { remembered } from '../remembered';
import { listsAt, openerIn } from './brackets';
import { cellsOf } from './cells';
import { Cursor } from './cursor';
import { labelOf } from './label';
import { linked, type LineContent, type Line } from './line';
import { recordsAt, tableAt, TOTALS } from './table';

// Brackets and tables are only layout. They are unfolded here into lines, so each form needs just one rule.

/** A queen on each square of the largest board, written `Qaf32, `, comes to 7,000 characters. */
const LONGEST_LINE = 10_000;

/**
 * Skips: `$ ./queens 2 4 1 3`, `?- queens([1,2,3,4], Qs).`, `>>> q = [0, 1, 2]`. Accepts: `> 2 4 1 3`.
 */
const PROMPTS = [
  String.raw`\$(?!\w+ ?=)|[\w.:~/-]+\$ |(?:\(\w+\) )?\[?[\w.-]+@[^\n$%#]*[$%#] `, // Unix shells
  String.raw`(?:PS )?[A-Z]:\\[^>\n]*>`, // Windows
  String.raw`(?:\| )?\?-|>>> |In ?\[\d+\]:`, // Prolog and Python
  String.raw`[\w*]*> (?!qs-)(?:[a-z]+\(|(?<=\w> )[a-z])`, // Other languages
];
const PROMPT = new RegExp(`[ \\t]*(?:${PROMPTS.join('|')})[^\\n]*`, 'y');

/**
 * A line ends before its second puzzle ID.
 * Accepts as two: `["qs-z2fxu9jhqyx9", "qs-z2fxu9jhqyx9"]`. Refuses: `qs-z2fxu9jhqyx9 qs-z2`.
 */
const LINE = /[^\n]*?\bqs-[^\n]*?(?=\bqs-)|[^\n]*/iy;
const LIST_OF_IDS = /[^\n[(]{0,300}[[(]\s*["'`]?qs-/iy;

/** Most lines of a long text have no sign of a prompt, a bracket, a label or an ID. */
const SIMPLE_LINE = /(?! *#?\d+\. )(?:[\dQ. #/|+-]|[a-z](?=\d)){1,300}(?=\n)/y;

const cellsOfRow = remembered(cellsOf);

export function firstLineOf(text: string, unread: UnreadLines): Line | undefined {
  return linked(contentsOf(new Cursor(text, unread)));
}

function* contentsOf(cursor: Cursor): Generator<LineContent, undefined> {
  while (cursor.at < cursor.text.length) {
    const simple = cursor.peek(SIMPLE_LINE);
    if (simple && !(/\d/.test(simple) && tableAt(cursor, simple))) {
      const cells = (/\d/.test(simple) ? cellsOf : cellsOfRow)(simple);
      yield { kind: 'plain', number: cursor.line, depth: 0, text: simple, label: '', body: simple, cells };
      cursor.pass(`${simple}\n`);
      continue;
    }
    const noise = cursor.take(PROMPT) || cursor.take(TOTALS);
    if (noise) cursor.leaveUnread('skipped', noise);
    const start = cursor.peek(/[^\n]{0,300}/y);
    const opener = openerIn(start);
    if (opener >= 0 && !cursor.peek(LIST_OF_IDS)) {
      yield* listsAt(cursor, start.slice(0, opener));
      continue;
    }
    const text = cursor.peek(LINE);
    if (text.length > LONGEST_LINE) throw new Misread(['too-long'], cursor.line);
    const [table, from] = [tableAt(cursor, text), cursor.at];
    if (table) yield* recordsAt(cursor, table);
    // A table that ends at its first line is none.
    if (cursor.at > from) continue;
    const label = labelOf(text);
    const body = text.slice(label.length);
    yield { kind: 'plain', number: cursor.line, depth: 0, text, label, body, cells: cellsOf(body) };
    cursor.pass(text);
    cursor.take(/\n/y);
  }
}
