import type { Fault } from '../../faults';
import { sizeInLabel } from './label';

/** A line of the text, or what brackets or a table make into one. */
export interface Line {
  /** A `list` stands in brackets, or is a table's record. A record under `row 1,row 2,…` is `csv`. */
  readonly kind: 'plain' | 'list' | 'object' | 'csv';
  /** Counted from 1. Several lists may share a number, so `index` gives their order. */
  readonly number: number;
  readonly index: number;
  /** How many brackets are open around a list. */
  readonly depth: number;
  readonly text: string;
  /** The words before the body, which is the rest of the text without its brackets. */
  readonly label: string;
  readonly body: string;
  readonly cells: readonly string[];
  /** The cells without a spreadsheet's empty margins. */
  readonly items: readonly string[];
  readonly isGap: boolean;
  /** Why a table's record cannot be read. */
  readonly fault?: Fault;
  /** Cuts the next line from the text, unless that is done and it is kept `below`. */
  readonly next: () => Line | undefined;
  below?: Line;
}

export type LineContent = Omit<Line, 'index' | 'items' | 'isGap' | 'next'>;

type Joins = (line: Line, run: readonly Line[]) => boolean;

/** No rule looks further for the next line that holds anything. */
export const WIDEST_GAP = 20;

/** A blank line, a rule, a line of a frame, a spreadsheet's empty row, a code fence, or a file's preamble. */
export const GAP = /^(?:[-=_*~+|:,;"\s\u2500-\u257f—]*$|\s*(?:```|~~~|sep=.\s*$|language essence))/i;

export function linked(contents: Iterator<LineContent, undefined>, index = 0): Line | undefined {
  const content = contents.next().value;
  if (!content) return undefined;
  const { kind, number, depth, text, label, body, cells, fault } = content;
  const items = cells[0] && cells[cells.length - 1] ? cells : withoutBlankEnds(cells, Boolean);
  const isGap = GAP.test(text);
  const next = (): Line | undefined => (line.below ??= linked(contents, index + 1));
  const line: Line = { kind, number, index, depth, text, label, body, cells, items, isGap, fault, next };
  return line;
}

/** The next line, which this one then forgets. A chain of old lines would stall the garbage collector. */
export function leave(line: Line): Line | undefined {
  const below = line.next();
  line.below = undefined;
  return below;
}

/** The gaps below a line, and the line after them. */
export function ahead(from: Line, most = WIDEST_GAP): Line[] {
  const line = from.next();
  if (!line) return [];
  return line.isGap && most > 1 ? [line, ...ahead(line, most - 1)] : [line];
}

export function following(line: Line): Line | undefined {
  return ahead(line).find(({ isGap }) => !isGap);
}

/**
 * A line and those below that join it. A stated size ends them. So does a gap of more than `widestGap` lines,
 * though one after the first line shows that they are double-spaced.
 * Accepts: `.Q.⏎⏎...⏎⏎Q..`. Refuses: `.Q.⏎...⏎⏎Q..`.
 */
export function runFrom(first: Line, joins: Joins, widestGap = 0): Line[] {
  const run = [first];
  for (let line = first.next(); line; line = line.next()) {
    if (!sizeInLabel(line.label) && joins(line, run)) run.push(line);
    else if (line.isGap && line.index === first.index + 1) widestGap ||= 1;
    else if (!line.isGap || line.index > run[run.length - 1].index + widestGap) break;
  }
  return run;
}

export function styleOf({ kind, label }: Line): string {
  return kind === 'plain' && label ? 'labelled' : kind;
}

export function isBelow(line: Line, run: readonly Line[]): boolean {
  return line.index === run[run.length - 1].index + 1;
}

/** Whether three items in four pass a test: a board, though perhaps a damaged one. */
export function isMostly({ items }: Line, test: (item: string) => boolean): boolean {
  let misses = 0;
  return items.length > 0 && items.every((item) => test(item) || 4 * ++misses <= items.length);
}

export function withoutBlankEnds<Item>(items: readonly Item[], isFilled: (item: Item) => unknown): Item[] {
  return items.slice(items.findIndex(isFilled), items.findLastIndex(isFilled) + 1);
}
