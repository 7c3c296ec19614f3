import { plainText, shorten } from '../plain-text';
import { fieldsOf } from './cells';
import { Misread, quote } from './misread';

// The words that go with a board: a title on the line above it, or a label on its own line.

const LONGEST = 120;

/** Two letters in a row that are not both squares of a grid, or one character of a script without letters. */
const WORD = /(?![qxo]{2})\p{L}{2}|\p{Lo}/iu;

/** Four numbers, two pairs, four chess squares or a row of squares: what no title would put in brackets. */
const BOARD_STARTS = [
  /(?:-?\d+\.?[,; ]+){3}-?\d/,
  /\d+, ?\d+[\])][,; ]*[[(]\d+,/,
  /(?:["']?Q?[a-z]\d\d?["']?[,; ]+){3}["']?Q?[a-z]\d/,
  /["']?[.Q#]{4}|["'][.Q#]["']/,
].map(({ source }) => source);

const LABELS = [
  // `Solution 2:` and `q =`, up to the last such sign and up to the first
  /^[^{]*[:=]/,
  /^[^{:=]*[:=](?=.*[:=])/,
  // `2.`, `2)`, and the `[1]` and `(4)` that R and browsers print; not `2.5`
  /^\s*(?:#?\d+[.)]|\[\d+\]|\(\d+\))\s/,
  // `Found` before `[1, 3, 0, 2]`; not `Found` before `(2 in all)`
  new RegExp(`^.+?(?=(?!\\(\\[)[[({]+ ?(?:${BOARD_STARTS.join('|')}))|^\\s*(?:np\\.)?array\\(`),
];

/** Each start of the line that may be a label. */
export function labelsOf(text: string): string[] {
  const start = text.slice(0, LONGEST);
  return LABELS.flatMap((label) => label.exec(start)?.[0] ?? []);
}

/** The size in a label that ends with one: `8x8:`, `Mine (8 × 8):`. */
export function sizeInLabel(label: string, line: number): number | undefined {
  const stated = /(\d+) ?[x×] ?(\d+)\)? ?:$/i.exec(label);
  if (!stated) return undefined;
  const [, width, height] = stated;
  if (Number(width) === Number(height)) return Number(width);
  throw new Misread(line, `A board must be square, not ${quote(`${width}x${height}`)}.`);
}

/** The size in a title that says nothing else: `8x8`, `n = 8`. */
export function sizeInTitle(title = ''): number | undefined {
  const stated = /^(?:n ?= ?|(\d+) ?[x×] ?(?=\1$))(\d+)$/i.exec(title);
  return stated ? Number(stated[2]) : undefined;
}

/** The words of a title line, without its Markdown, comment marks or a spreadsheet's empty cells. */
export function titleOf(text: string): string | undefined {
  const start = text.slice(0, 2 * LONGEST);
  const filled = fieldsOf(start).filter(Boolean);
  const words = plainText(filled.length === 1 ? filled[0] : start);
  return shorten(words.replace(/^[-=*#/$%\s]+|[-=*#:,;\s]+$/g, ''), LONGEST) || undefined;
}

/** Neither a variable's name nor a size makes a title. */
export function titleOfLabel(label: string): string | undefined {
  return WORD.test(label) && !label.includes('=') ? titleOf(label) : undefined;
}
