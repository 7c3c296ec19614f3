import { fail, ok, type Result } from '../../result';
import { groupDigits } from '../../words';
import { MAX_TEXT, TOO_MUCH_TEXT } from '../limit';
import type { ReadBoard } from '../reading';
import { Misread, quote } from './misread';
import { scan } from './scan';
import { checkLabel } from './text/label';
import { respell } from './text/respell';

/**
 * Reads a text in any mix of forms, and hands each board to `take` as it is found: 16 MB can spell out
 * millions. Gives their number, which is at least 1. `take` may refuse a board by throwing a `Misread`.
 */
export function readBoards(written: string, take: (board: ReadBoard) => void): Result<number> {
  if (written.length > MAX_TEXT) return fail(TOO_MUCH_TEXT);
  const text = respell(written);
  const start = /\S.*/.exec(text);
  if (!start) return fail('There is no board here: the text is empty.');
  let [total, line] = [0, text.slice(0, start.index).split('\n').length];
  try {
    // What could be a count or an ellipsis is a board after all, if the text has no other.
    for (const expectsAnySize of [false, true]) {
      for (const { read, number, label, title } of scan(text, expectsAnySize)) {
        line = number;
        const { form, readings, ambiguity } = read();
        checkLabel(label, readings[0].position.size);
        take({ form, line, readings, ambiguity, title });
        total++;
      }
      if (total > 0) return ok(total);
    }
    throw new Misread(`No board was found in the text that starts ${quote(start[0])}.`);
  } catch (thrown) {
    if (!(thrown instanceof Misread)) throw thrown;
    return fail(`Line ${groupDigits(thrown.line ?? line)}: ${thrown.message}`);
  }
}
