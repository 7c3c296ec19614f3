import { plainText, shorten } from '../../../plain-text';
import { Misread } from '../misread';
import { delimiterOf, fieldsOf } from './cells';

// The words that go with a board: a title on the line above it, or a label on its own line.

const LONGEST = 120;

/** Two letters in a row that are not both squares of a grid, or one character of a script without letters. */
const WORD = /(?![qxo]{2})\p{L}{2}|\p{Lo}/iu;

/**
 * Up to the last colon, unless that is within a time or follows a list. Or else `2.`, `2)`, `>` or R's `[1]`.
 */
const CAPTION =
  /^(?!.{0,120}(?:\b\d\d?[, ]+){3}\d.*:).{0,120}:(?!(?<=\d:)\d\d\b)|^\s*(?:#?\d+[.)]|\[\d+\]|\(\d+\)|>)\s(?!\d+\.)/;
const VARIABLE = /^[^=]{0,120}=(?!.*=)/;
const SIZE = /(\d{1,9}) ?[x×] ?(\d{1,9})\)? ?:\s*$/i;

/**
 * Accepts: `Solution 2: 2 4 1 3`, `4x4:2413`, `2. 2 4 1 3`, `Best: q = 2 4 1 3`.
 * Skips: `A: 2 4 1 3, B: 3 1 4 2`, `It is 2 4 1 3`.
 */
export function labelOf(text: string): string {
  if (!/[:=>]|\d[.)\]]/.test(text)) return '';
  const caption = CAPTION.exec(text)?.[0] ?? '';
  return caption + (VARIABLE.exec(text.slice(caption.length))?.[0] ?? '');
}

/** A word with no colon after it labels a line too: `Sizes 1 2 3 4`. */
export function leadingWord(body: string): string {
  return /^\s*(?!nan\b)\p{L}{2,}(?=[ ,;\t]+\d)/iu.exec(body)?.[0] ?? '';
}

/** Accepts: `8x8: a1 c2`, `Mine (8 × 8): a1 c2`. Skips: `8x8 board: a1 c2`. */
export function sizeInLabel(label: string): number {
  return label === '' ? 0 : Number(SIZE.exec(label)?.[1] ?? 0);
}

/** Accepts: `8x8⏎a1 c2`, `n = 8⏎a1 c2`. Refuses: `8 queens⏎a1 c2`. */
export function sizeInTitle(title = ''): number {
  return title === '' ? 0 : Number(/^(?:n ?= ?|(\d+) ?[x×] ?(?=\1$))(\d+)$/i.exec(title)?.[2] ?? 0);
}

/** Accepts: `4x4: 2 4 1 3`. Refuses: `5x5: 2 4 1 3`, `4x5: a1`. */
export function checkLabel(label: string, size: number): void {
  const sides = label && SIZE.exec(label)?.slice(1);
  if (!sides || sides.every((side) => Number(side) === size)) return;
  if (Number(sides[0]) !== Number(sides[1])) throw new Misread(['label-not-square', sides]);
  throw new Misread(['unlike-label', size, sides]);
}

/** The words of a title line, without its Markdown, comment marks or a spreadsheet's empty cells. Code is no title. */
export function titleOfLine(text: string): string | undefined {
  const start = /\p{L}|^#|×/u.test(text) && !/[{}]/.test(text) ? text.slice(0, 2 * LONGEST) : '';
  const filled = /^\W*"/.test(start) ? fieldsOf(start, delimiterOf(start)).filter(Boolean) : [];
  const words = plainText(filled.length === 1 ? filled[0] : start);
  return shorten(words.replace(/^[-=*#/$%,;\s]+|[-=*#:,;\s]+$/g, ''), LONGEST) || undefined;
}

/** Neither a variable's name nor a size makes a title. */
export function titleOfLabel(label: string): string | undefined {
  return WORD.test(label) && !/=|\($/.test(label) ? titleOfLine(label) : undefined;
}
