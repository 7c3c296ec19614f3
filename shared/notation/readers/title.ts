import { plainText, shorten } from '../plain-text';
import type { TextCursor } from '../text-cursor';
import { looksLikeSquare } from './algebraic';
import { fieldsOf, isNumber, itemsOf, LONGEST_LINE } from './fields';
import { rowOf } from './grid-row';
import { isOnlySize } from './label';

const LONGEST_TITLE = 120;

/** Two letters in a row that are not both squares of a grid, or one character of a script without letters. */
const WORD = /(?![qxo]{2})\p{L}{2}|\p{Lo}/iu;
const SHORT_TITLE = /^[#*\s]*(?:\p{L}|n ?= ?\d+|\d+ ?[x×] ?\d+|\d+[.):]|\d+([/.-])\d+(?:\1\d+)?)[:*,;]*$/iu;

export function isProse(text: string): boolean {
  return (WORD.test(text) && !isMostlyBoard(text)) || SHORT_TITLE.test(text);
}

/** One slip does not turn a list or a row into a title: `NaN,4,1,3`. */
function isMostlyBoard(text: string): boolean {
  const items = itemsOf(text.slice(0, LONGEST_TITLE)).filter(Boolean);
  const boardItems = items.filter((item) => isNumber(item) || looksLikeSquare(item) || /^[q.]$/i.test(item));
  return boardItems.length >= 3 * (items.length - boardItems.length);
}

/** A blank line, a rule, a code fence, or the line with which a file names its dialect. */
export function isDecoration(text: string): boolean {
  return /^(?:[-=_*#~+|:,;"\s\u2500-\u257f—]*$|```|~~~|sep=.$|language essence)/i.test(text);
}

/** A line that alone would be a board or a row, but here numbers or sizes the board below. */
export function isCaption(cursor: TextCursor): boolean {
  const text = cursor.rest.trim();
  const aboveAnyBoard = /^(?:#+ ?\d+|1\.|\(\d+\)|\d+ ?[x×] ?\d+)$/i.test(text);
  if (!aboveAnyBoard && !/^(?:[1-9]\d?|\[\d+\]|\d+ ?[x×] ?\d+:)$/i.test(text)) return false;
  const below = cursor.following();
  const items = itemsOf(below.slice(0, LONGEST_LINE));
  if (isOnlySize(text) && items.length > 0 && items.every(looksLikeSquare)) return true;
  const sizesList = text === String(items.length);
  return (
    below.length > 3 && (aboveAnyBoard || sizesList || below.startsWith('+') || rowOf(below) !== undefined)
  );
}

/** The size in a title that says nothing else: `8x8`, `n = 8`. */
export function sizeInTitle(title = ''): number | undefined {
  const stated = /^(?:n ?= ?|(\d+) ?[x×] ?(?=\1$))(\d+)$/i.exec(title);
  return stated ? Number(stated[2]) : undefined;
}

/** Four small numbers, four chess squares or four ranks of FEN in a row. */
const BOARD_AMONG_WORDS =
  /\b(?:(?:\d\d?[,; ]+){3}\d\d?|(?:q?[a-z]\d\d?[,; ]+){3}q?[a-z]\d\d?|(?:[\dq]{1,5}\/){3}[\dq]+)\b/i;

export function hidesBoard(text: string): boolean {
  return BOARD_AMONG_WORDS.test(text);
}

/** The words of a title line, without its Markdown, comment marks or a spreadsheet's empty cells. */
export function titleOf(line: string): string | undefined {
  const start = line.slice(0, 2 * LONGEST_TITLE);
  const filled = fieldsOf(start).filter(Boolean);
  const words = plainText(filled.length === 1 ? filled[0] : start);
  return shorten(words.replace(/^[-=*#/$%\s]+|[-=*#:,;\s]+$/g, ''), LONGEST_TITLE) || undefined;
}

/** Neither a variable's name nor a size makes a title. */
export function titleOfLabel(label: string): string | undefined {
  return WORD.test(label) && !label.includes('=') ? titleOf(label) : undefined;
}
