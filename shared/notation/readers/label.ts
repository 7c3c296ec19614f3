import { plainText, shorten } from '../plain-text';
import { delimiterOf, fieldsOf } from './cells';
import { Misread, quote } from './misread';

// The words that go with a board: a title on the line above it, or a label on its own line.

const LONGEST = 120;

/** Two letters in a row that are not both squares of a grid, or one character of a script without letters. */
const WORD = /(?![qxo]{2})\p{L}{2}|\p{Lo}/iu;

/** What no title would put in brackets. Yes: `1, 3, 0, 2`, `b4 d3 a2 c1`, `0, 1), (1,`, `.Q..`. No: `2 in all`. */
const BOARD =
  /(?:["']?Q?[a-z]?-?\d+\.?["']?[,; ]+){3}\S*\d|\d+, ?\d+[\])][,; ]*[[(]\d+,|["']?[.Q#]{4}|["'][.Q#]["']/;

const LABELS = [
  // `Solution 2:` and `q =`, up to the last such sign and up to the first
  /^[^{]*[:=]/,
  /^[^{:=]*[:=](?=.*[:=])/,
  // `2.`, `2)`, and the `[1]` and `(4)` that R and browsers print; not `2.5`
  /^\s*(?:#?\d+[.)]|\[\d+\]|\(\d+\))\s/,
  // `Found` before `[1, 3, 0, 2]`; not `Found` before `(2 in all)`
  new RegExp(`^.+?(?=(?!\\(\\[)[[({]+ ?(?:${BOARD.source}))|^\\s*(?:np\\.)?array\\(`),
];

/** Each start of the line that may be a label. */
export function labelsOf(text: string): string[] {
  return LABELS.flatMap((label) => label.exec(text.slice(0, LONGEST))?.[0] ?? []);
}

/** Yes: `8x8:`, `Mine (8 × 8):`. No: `8x8 board:`. */
export function sizeInLabel(label: string): number | undefined {
  const [, width, height] = /(\d+) ?[x×] ?(\d+)\)? ?:$/i.exec(label) ?? [];
  if (width !== height) throw new Misread(`A board must be square, not ${quote(`${width}x${height}`)}.`);
  return width ? Number(width) : undefined;
}

/** Yes: `8x8`, `n = 8`. No: `8 queens`. */
export function sizeInTitle(title = ''): number | undefined {
  const stated = /^(?:n ?= ?|(\d+) ?[x×] ?(?=\1$))(\d+)$/i.exec(title);
  return stated ? Number(stated[2]) : undefined;
}

/** The words of a title line, without its Markdown, comment marks or a spreadsheet's empty cells. */
export function titleOf(text: string): string | undefined {
  const start = text.slice(0, 2 * LONGEST);
  const filled = /^\W*"/.test(start) ? fieldsOf(start, delimiterOf(start)).filter(Boolean) : [];
  const words = plainText(filled.length === 1 ? filled[0] : start);
  return shorten(words.replace(/^[-=*#/$%,;\s]+|[-=*#:,;\s]+$/g, ''), LONGEST) || undefined;
}

/** Neither a variable's name nor a size makes a title. */
export function titleOfLabel(label = ''): string | undefined {
  return WORD.test(label) && !label.includes('=') ? titleOf(label) : undefined;
}
