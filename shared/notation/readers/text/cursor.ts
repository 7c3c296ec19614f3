import { noteUnread, type UnreadLines } from '../../unread';

/** A place in the text, which only moves on. Its patterns must be sticky. */
export class Cursor {
  readonly text: string;
  at = 0;
  /** Counted from 1. */
  line = 1;

  readonly #unread: UnreadLines;

  constructor(text: string, unread: UnreadLines) {
    this.text = text;
    this.#unread = unread;
  }

  /** What a pattern matches here, or so far ahead, or ''. */
  peek(pattern: RegExp, ahead = 0): string {
    const from = (pattern.lastIndex = this.at + ahead);
    return pattern.test(this.text) ? this.text.slice(from, pattern.lastIndex) : '';
  }

  take(pattern: RegExp): string {
    return this.pass(this.peek(pattern));
  }

  /** Reports some text of this line that no rule will see. */
  leaveUnread(reason: 'headers' | 'skipped', text: string): void {
    noteUnread(this.#unread[reason], this.line, text);
  }

  /** Moves past some text that starts here. */
  pass(text: string): string {
    this.at += text.length;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.line++;
    return text;
  }
}
