/** A cursor for the forms that run over line ends: brackets, CSPLib's statements, tables and wrapped IDs. */
export class TextCursor {
  readonly text: string;
  at: number;
  /** Counted from 1. */
  line: number;

  constructor(text: string, at: number, line: number) {
    this.text = text;
    this.at = at;
    this.line = line;
  }

  get done(): boolean {
    return this.at >= this.text.length;
  }

  /** Moves past what a sticky pattern matches here, and returns it. */
  take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined;
    const start = this.at;
    for (; this.at < pattern.lastIndex; this.at++) if (this.text[this.at] === '\n') this.line++;
    return this.text.slice(start, this.at);
  }

  /** Whether a sticky pattern matches here. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }
}
