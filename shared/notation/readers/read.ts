import { sameSquare } from '../../board/square';
import { fail, ok, type Result } from '../../result';
import { groupDigits, plural } from '../../words';
import type { Form } from '../format';
import { MAX_TEXT, TOO_MUCH_TEXT } from '../limit';
import type { ReadBoard } from '../reading';
import { noteUnread, noUnreadLines, type UnreadLines } from '../unread';
import { isSure, lookOf, usualLooksIn } from './doubt';
import { Misread, orMisread, quote } from './misread';
import { scanText, type Found } from './scan';
import { checkLabel } from './text/label';
import { respell } from './text/respell';

const PICTURES: readonly Form[] = ['grid', 'boxed', 'matrix', 'json'];

/**
 * Reads a text in any mix of forms, and hands each board to `take` as it is found: 16 MB can spell out
 * millions. `take` may refuse a board by throwing a `Misread`. A damaged board refuses the text, unless slips
 * are expected: it is then handed over with its fault, and only a text with no whole board is refused.
 */
export function readBoards(
  written: string,
  take: (board: ReadBoard) => void,
  expectsSlips = false,
): Result<UnreadLines> {
  if (written.length > MAX_TEXT) return fail(TOO_MUCH_TEXT);
  const text = respell(written);
  if (!/\S/.test(text)) return fail('There is no board here: the text is empty.');
  const unread = noUnreadLines();
  let whole = 0;
  /** Each board waits for the next, which may be its picture. */
  let held: ReadBoard | undefined;
  let usual: Set<string> | undefined;

  function hold(board?: ReadBoard): void {
    if (board && held && isPictureOf(board, held)) {
      held = { ...board, line: held.line, title: held.title ?? board.title };
      return;
    }
    const ready = held;
    held = board;
    if (!ready) return;
    if (!ready.fault) whole++;
    const refusal = orMisread(() => take(ready));
    if (refusal instanceof Misread) throw new Misread(refusal.message, ready.line);
  }

  function holdDamaged({ match, first, title }: Found, { message, line = first.number }: Misread): void {
    if (!expectsSlips) hold();
    if (!expectsSlips) throw new Misread(message, line);
    noteUnread(unread, 'damaged', line, message);
    hold({ form: match.form, line, title, readings: [], fault: message });
  }

  function offer(found: Found): boolean {
    if (isSure(found) || (usual ??= usualLooksIn(text)).has(lookOf(found))) {
      const boards = orMisread(() => boardsOf(found));
      if (boards instanceof Misread) holdDamaged(found, boards);
      else for (const board of boards) hold(board);
      return true;
    }
    const slip = expectsSlips ? slipIn(found, usual) : undefined;
    if (slip) holdDamaged(found, slip);
    return slip !== undefined;
  }

  const refusal = orMisread(() => {
    scanText(text, unread, offer);
    hold();
    if (whole === 0) throw whyNoBoard(text, unread);
  });
  return refusal instanceof Misread
    ? fail(`Line ${groupDigits(refusal.line ?? 1)}: ${refusal.message}`)
    : ok(unread);
}

function boardsOf({ match, first, label, title }: Found): ReadBoard[] {
  const { form, readings, ambiguity, more = [] } = match.read();
  checkLabel(label, readings[0].position.size);
  return [{ form, line: first.number, readings, ambiguity, title }, ...more];
}

/** Programs often print a list and then draw it. */
function isPictureOf(picture: ReadBoard, list: ReadBoard): boolean {
  if (list.form !== 'list' || !PICTURES.includes(picture.form) || picture.readings.length !== 1) return false;
  const { size, queens } = picture.readings[0].position;
  return list.readings.some(
    ({ position }) =>
      position.size === size &&
      position.queens.length === queens.length &&
      position.queens.every((queen, at) => sameSquare(queen, queens[at])),
  );
}

/** A list that would look like the others with one entry more, or one fewer. */
function slipIn(found: Found, usual: ReadonlySet<string>): Misread | undefined {
  const { form, size } = found.match;
  const meant = [size + 1, size - 1].find((other) => usual.has(lookOf(found, other)));
  if (PICTURES.includes(form) || form === 'regions' || size < 3 || !meant) return undefined;
  return new Misread(
    `This list has ${plural(size, form === 'list' ? 'number' : 'queen')}, but others have ${meant}.`,
  );
}

/** Four columns, squares or ranks in a row. */
const AMONG_WORDS = /\b(?:q?[a-z]?\d\d?[-,; ]+){3}q?[a-z]?\d\d?\b|\b(?:[\dq]{1,5}\/){3}[\dq]+\b|\d{4} \d{4}/i;

function whyNoBoard(text: string, { damaged, skipped }: UnreadLines): Misread {
  if (damaged.count > 0) return new Misread(damaged.listed[0].text, damaged.listed[0].line);
  const likely = skipped.listed.find((line) => AMONG_WORDS.test(line.text));
  const advice = 'may hold a board. Put it on its own line, or last after a colon.';
  if (likely) return new Misread(`${quote(likely.text)} ${advice}`, likely.line);
  const at = text.search(/\S/);
  const [start] = text.slice(at, at + 100).split('\n');
  const cause = /^\s*\d+\s*$/.test(text)
    ? `${quote(start)} is a number, not a board.`
    : `No board was found in the text that starts ${quote(start)}.`;
  return new Misread(cause, text.slice(0, at).split('\n').length);
}
