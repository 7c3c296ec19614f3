import { MAX_SIZE } from '../../board/size';
import { cellsOf, isBoxed } from './cells';
import { TextCursor } from './text-cursor';

/** A queen on each square of the largest board, written `Qaf32, `, comes to 7,000 characters. */
export const LONGEST_LINE = 10_000;

/** No reader looks further for the next line that holds anything. */
const WIDEST_GAP = 20;

/** Yes: a blank line, a rule, a line of a frame, `,,,`, a code fence, `sep=;`. No: `...`, `--Q-`. */
const GAP = /^(?:[-=_*#~+|:,;"\s\u2500-\u257f—]*$|\s*(?:```|~~~|sep=.\s*$|language essence))/i;

/** Yes: `Mine: 2 4 1 3`, `1. 2 4 1 3`, `Found [2, 4, 1, 3]`, `Try 2 4 1 3`. No: `2. 4. 1. 3.`, `None 3 0 2`. */
const LABELLED = /[:=>[\](){}]|^\s*#?\d+\.\s+\w+\b(?!\.)|^\s*(?!none|null|nan)[a-z]{2,} /i;

/** A line of the text, or what is left of one. It is cut into cells once, for all the readers. */
export class Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
  /** How many of a spreadsheet's empty rows stand directly above, up to a board's height. */
  readonly emptyRecordsAbove: number;
  readonly #source: string;
  readonly #start: number;
  #cells: readonly string[] | undefined;

  /** The rest of a cursor's line. */
  constructor({ text, at, line }: Pick<TextCursor, 'text' | 'at' | 'line'>, emptyRecordsAbove = 0) {
    const end = text.indexOf('\n', at);
    this.text = text.slice(at, end < 0 ? undefined : end);
    this.number = line;
    this.emptyRecordsAbove = emptyRecordsAbove;
    this.#source = text;
    this.#start = at;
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
    const { cells } = this;
    return cells[0] && cells.at(-1) ? cells : withoutBlankEnds(cells, Boolean);
  }

  /** Whether three items in four pass a test, and none is a label: a board, though perhaps a damaged one. */
  isMostly(test: (item: string) => boolean): boolean {
    const items = LABELLED.test(this.text) ? [] : this.items.filter(Boolean);
    return items.length > 0 && 4 * items.filter(test).length >= 3 * items.length;
  }

  get isGap(): boolean {
    return GAP.test(this.text);
  }

  /** Yes: `,,,`, a line of tabs, `['', '']`. No: a blank line, `| | |`. */
  get isEmptyRecord(): boolean {
    return /^\W+$/.test(this.text) && this.cells.length > 0 && this.items.length === 0 && !isBoxed(this.text);
  }

  get next(): Line | undefined {
    const start = { text: this.#source, at: this.#start + this.text.length + 1, line: this.number + 1 };
    const empty = this.isEmptyRecord ? Math.min(this.emptyRecordsAbove + 1, MAX_SIZE) : 0;
    return start.at < start.text.length ? new Line(start, empty) : undefined;
  }

  /** The next line that is no gap. */
  get following(): Line | undefined {
    let line = this.next;
    for (let gaps = 0; line?.isGap && gaps < WIDEST_GAP; gaps++) line = line.next;
    return line;
  }

  cursor(column = 0): TextCursor {
    return new TextCursor(this.#source, this.#start + column, this.number);
  }
}

export function withoutBlankEnds<Item>(items: readonly Item[], isFilled: (item: Item) => unknown): Item[] {
  return items.slice(items.findIndex(isFilled), items.findLastIndex(isFilled) + 1);
}

/**
 * What the lines from `first` on give to one board. A gap ends them, unless they are double-spaced, as a gap
 * after the first line shows.
 */
export function runFrom<Part extends { readonly line: Line }>(
  first: Part,
  partOn: (line: Line, run: readonly Part[]) => Part | undefined,
): Part[] {
  const run = [first];
  for (let line = first.line.next, spaced = false; line; line = line.next) {
    const part = partOn(line, run);
    spaced ||= !part && run.length === 1;
    if (part) run.push(part);
    else if (!spaced || !line.isGap || line.number > run[run.length - 1].line.number + 1) break;
  }
  return run;
}
