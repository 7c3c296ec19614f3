import { Misread, quote } from '../misread';

// A label stands before a board on the board's own line.

const LONGEST_LABEL = 120;

/** Brackets that open on four numbers or on a row of squares, which no title's would. */
const BOARD_IN_BRACKETS = /(?!\(\[)[[({]+ ?(?:(?:-?\d+\.?[,; ]+){3}-?\d|["']?[.Q#]{4}|["'][.Q#]["'])/;

const LABELS = [
  // `Solution 2:`, `q =`
  /^[^{]*[:=]/,
  // `2.`, `2)`, and the `[1]` and `(4)` that R and browsers print
  /^\s*(?:#?\d+[.)]|\[\d+\]|\(\d+\))\s/,
  // `Found`, `-`, `tensor`
  new RegExp(`^.+?(?=${BOARD_IN_BRACKETS.source})|^\\s*(?:np\\.)?array\\(`),
];

/** Each start of the line that may be a label. */
export function labelsOf(line: string): string[] {
  const start = line.slice(0, LONGEST_LABEL);
  return LABELS.flatMap((label) => label.exec(start)?.[0] ?? []);
}

export function isOnlySize(text: string): boolean {
  return /^\d+ ?[x×] ?\d+ ?:?$/i.test(text);
}

/** The size in a label that ends with one: `8x8:`, `Mine (8 × 8):`. */
export function sizeInLabel(label: string, line: number): number | undefined {
  const stated = /(\d+) ?[x×] ?(\d+)\)? ?:$/i.exec(label);
  if (!stated) return undefined;
  const [, width, height] = stated;
  if (Number(width) === Number(height)) return Number(width);
  throw new Misread(line, `A board must be square, not ${quote(`${width}x${height}`)}.`);
}
