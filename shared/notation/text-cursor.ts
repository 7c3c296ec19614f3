/** A place in the text to come back to. */
interface Mark {
  readonly at: number;
  readonly line: number;
}

/** What editors, terminals and word processors slip into a text, and what was meant. */
const RESPELLINGS: readonly [RegExp, string][] = [
  [/\r\n?/g, '\n'],
  [/\u200b|\ufe0e|\ufe0f|\ufeff/g, ''],
  // eslint-disable-next-line no-control-regex -- A terminal's colours start with Escape.
  [/\u001b\[[\d;]*m/g, ''],
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
  [/[−–]/g, '-'],
  [/…/g, '...'],
];

/** A cursor that the readers move through a text, by lines or by tokens. */
export class TextCursor {
  readonly text: string;
  at = 0;
  line = 1;

  constructor(text: string) {
    this.text = RESPELLINGS.reduce((respelt, [from, to]) => respelt.replace(from, to), text);
  }

  get done(): boolean {
    return this.at >= this.text.length;
  }

  /** What is left of the current line. */
  get rest(): string {
    const end = this.text.indexOf('\n', this.at);
    return this.text.slice(this.at, end < 0 ? undefined : end);
  }

  nextLine(): void {
    this.at += this.rest.length + 1;
    this.line++;
  }

  /** Moves past what a sticky pattern matches here, and returns it. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return undefined;
    const start = this.at;
    for (; this.at < pattern.lastIndex; this.at++) if (this.text[this.at] === '\n') this.line++;
    return this.text.slice(start, this.at);
  }

  /** Whether a sticky pattern matches here. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  mark(): Mark {
    return { at: this.at, line: this.line };
  }

  rewind({ at, line }: Mark): void {
    this.at = at;
    this.line = line;
  }

  /** The next line that is not blank, without moving. */
  following(): string {
    const here = this.mark();
    this.nextLine();
    this.take(/\s*/y);
    const { rest } = this;
    this.rewind(here);
    return rest.trimEnd();
  }
}
