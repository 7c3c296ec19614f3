import type { Position } from '../../board/position';
import { fail, ok, type Result } from '../../result';
import type { Form } from '../format';
import type { ReadBoard } from '../reading';
import { noteUnread, noUnreadLines, type UnreadLines } from '../unread';
import { isSure, lookOf, usualLooksIn } from './doubt';
import { Misread, orMisread } from './misread';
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
): Result<UnreadLines, Misread> {
  const text = respell(written);
  if (!/\S/.test(text)) return fail(new Misread(['empty-text']));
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
    if (held) take(held);
    if (held && !held.fault) whole++;
    held = board;
  }

  /** A list that has lost or gained an entry is still meant as one of the others. */
  function looksUsual(found: Found): boolean {
    const { form, size } = found.match;
    const maySlip = expectsSlips && size > 2 && !PICTURES.includes(form) && form !== 'regions';
    const sizes = maySlip ? [size, size + 1, size - 1] : [size];
    return sizes.some((meant) => (usual ??= usualLooksIn(text)).has(lookOf(found, meant)));
  }

  function offer(found: Found): boolean {
    if (!isSure(found) && !looksUsual(found)) return false;
    const boards = orMisread(() => boardsOf(found));
    if (!(boards instanceof Misread)) {
      boards.forEach(hold);
      return true;
    }
    const { fault, line = found.first.number } = boards;
    hold({ form: found.match.form, line, title: found.title, readings: [], fault });
    if (!expectsSlips) throw new Misread(fault, line);
    noteUnread(unread.damaged, line, fault);
    return true;
  }

  const refusal = orMisread((): Misread | undefined => {
    scanText(text, unread, offer);
    hold();
    return whole === 0 ? whyNoBoard(text, unread) : undefined;
  });
  return refusal ? fail(refusal) : ok(unread);
}

function boardsOf({ match, first, label, title }: Found): ReadBoard[] {
  const { form, readings, ambiguity, more = [] } = match.read();
  checkLabel(label, readings[0].position.size);
  return [{ form, line: first.number, readings, ambiguity, title }, ...more];
}

/** Programs often print a list and then draw it. */
function isPictureOf(picture: ReadBoard, list: ReadBoard): boolean {
  if (list.form !== 'list' || !PICTURES.includes(picture.form) || picture.readings.length !== 1) return false;
  const keyOf = ({ size, queens }: Position): string => JSON.stringify([size, queens]);
  return list.readings.some(({ position }) => keyOf(position) === keyOf(picture.readings[0].position));
}

/** Four columns, squares or ranks in a row. */
const AMONG_WORDS = /\b(?:q?[a-z]?\d\d?[-,; ]+){3}q?[a-z]?\d\d?\b|\b(?:[\dq]{1,5}\/){3}[\dq]+\b|\d{4} \d{4}/i;

function whyNoBoard(text: string, { damaged, skipped }: UnreadLines): Misread {
  if (damaged.count > 0) return new Misread(damaged.listed[0].about, damaged.listed[0].line);
  const likely = skipped.listed.find(({ about }) => AMONG_WORDS.test(about));
  if (likely) return new Misread(['among-words', likely.about], likely.line);
  const at = text.search(/\S/);
  const [start] = text.slice(at, at + 100).split('\n');
  const line = text.slice(0, at).split('\n').length;
  if (/^\s*\d+\s*$/.test(text)) return new Misread(['only-a-number', start], line);
  return new Misread(['no-board', start], line);
}
