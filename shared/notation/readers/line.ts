import { cellsOf, withoutMargins } from './cells';
import { TextCursor } from './text-cursor';

/** A queen on each square of the largest board, written `Qaf32, `, comes to 7,000 characters. */
export const LONGEST_LINE = 10_000;

/** No reader looks further for the next line that holds anything. */
const WIDEST_GAP = 20;

/** What editors, terminals, word processors and NumPy slip into a text, and what was meant. */
const RESPELLINGS: readonly [RegExp, string][] = [
  [/\r\n?/g, '\n'],
  [/\u200b|\ufe0e|\ufe0f|\ufeff/g, ''],
  // eslint-disable-next-line no-control-regex -- A terminal's colours start with Escape.
  [/\u001b\[[\d;]*m/g, ''],
  [/[“”]/g, '"'],
  [/[‘’]/g, "'"],
  [/[−–]/g, '-'],
  [/…/g, '...'],
  [/\b(?:np|numpy)\.(?:\w{3,9}\(([^()[\]\n]{1,40})\)|(True|False)_)/g, '$1$2'],
];

/** A line of the text, or what is left of one. It is cut into cells once, for all the readers. */
export class Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
  readonly #source: string;
  readonly #start: number;
  #cells: readonly string[] | undefined;
  #items: readonly string[] | undefined;
  #next: Line | undefined;

  static first(text: string): Line {
    const respelt = RESPELLINGS.reduce((soFar, [from, to]) => soFar.replace(from, to), text);
    return new Line(respelt, 0, 1);
  }

  /** The rest of the cursor's line. */
  static at({ text, at, line }: TextCursor): Line {
    return new Line(text, at, line);
  }

  private constructor(source: string, start: number, number: number) {
    const end = source.indexOf('\n', start);
    this.text = source.slice(start, end < 0 ? undefined : end);
    this.number = number;
    this.#source = source;
    this.#start = start;
  }

  /** Only brackets may run on for so long, so such a line has no cells. */
  get tooLong(): boolean {
    return this.text.length > LONGEST_LINE;
  }

  get cells(): readonly string[] {
    return (this.#cells ??= this.tooLong ? [] : cellsOf(this.text));
  }

  /** The cells without a spreadsheet's empty margins. */
  get items(): readonly string[] {
    return (this.#items ??= withoutMargins(this.cells));
  }

  /** A spreadsheet's empty row: delimiters and nothing else. */
  get isEmptyRecord(): boolean {
    return /^[\s,;"]*$/.test(this.text) && /[,;\t]/.test(this.text);
  }

  /** A blank line, a rule, a line of a frame, a code fence, or the line with which a file names its dialect. */
  get isGap(): boolean {
    return /^\s*(?:[-=_*#~+|:,;"\u2500-\u257f—][-=_*#~+|:,;"\s\u2500-\u257f—]*$|$|```|~~~|sep=.\s*$|language essence)/i.test(
      this.text,
    );
  }

  get next(): Line | undefined {
    const start = this.#start + this.text.length + 1;
    if (start < this.#source.length) this.#next ??= new Line(this.#source, start, this.number + 1);
    return this.#next;
  }

  /** The next line that is no gap. */
  get following(): Line | undefined {
    let line = this.next;
    for (let gaps = 0; line?.isGap && gaps < WIDEST_GAP; gaps++) line = line.next;
    return line;
  }

  from(column: number): Line {
    return new Line(this.#source, this.#start + column, this.number);
  }

  cursor(): TextCursor {
    return new TextCursor(this.#source, this.#start, this.number);
  }
}

/** What a line is to a run of lines that make one board. */
export type Role = 'member' | 'gap' | 'end';

/**
 * The lines from `first` on that make one board. A gap ends them, unless they are double-spaced, as a gap
 * after the first line shows.
 */
export function runFrom(first: Line, most: number, roleOf: (line: Line) => Role): Line[] {
  const run = [first];
  let spaced = false;
  let gaps = 0;
  for (let line = first.next; line && run.length < most; line = line.next) {
    const role = roleOf(line);
    spaced ||= role === 'gap' && run.length === 1;
    gaps = role === 'gap' ? gaps + 1 : 0;
    if (role === 'end' || gaps > Number(spaced)) break;
    if (role === 'member') run.push(line);
  }
  return run;
}
