import { BRACKETED } from './cells';
import { columnsLabelledBy } from './grid-labels';
import { rowOf } from './grid-row';
import { runFrom, type Line } from './line';
import { isLettered, readPicture } from './picture';
import type { Scan } from './scan';

/** How far the width of a mistyped row may be out. */
const SLACK = 2;

/** A grid with a letter for each square's region. */
export function readLetters(first: Line, scan: Scan): Line | undefined {
  const lines = letterLines(first);
  const rows = lines?.map((line) => ({ squares: lettersOn(line), line: line.number }));
  if (rows) scan.add(readPicture(rows, 'letters', first.number));
  return lines?.at(-1);
}

/** The lines of the letter grid that starts here, whole or damaged. */
export function letterLines(first: Line): Line[] | undefined {
  const size = lettersOn(first).length;
  if (size === 0) return undefined;
  const lines = runFrom(first, size + 2, (line) => {
    const width = lettersOn(line).length;
    if (width > 0 && Math.abs(width - size) <= SLACK) return 'member';
    return line.isGap ? 'gap' : 'end';
  });
  const rows = lines.map(lettersOn);
  while (rows.length > size && isWord(rows, rows.length - 1)) rows.pop();
  const grid = lines.slice(0, rows.length);

  const all = rows.join('').toLowerCase();
  const square = rows.length === size && rows.every((row) => row.length === size);
  if (!isLettered(all.replace(/[^a-z]/g, ''))) return undefined;
  if (square && new Set(all).size === size) return grid;
  const damaged = square ? size > 3 : looksLikeRegions(rows) && !isWord(rows, 0) && !columnsLabelledBy(first);
  return damaged && !grid.every(rowOf) ? grid : undefined;
}

/** A row's letters, with one slip at most, or ''. Yes: `AABB`, `1 a a b b`, `AA?B`. No: `AA BB`, `A1`, `[AABB]`. */
function lettersOn({ items, text }: Line): string {
  const cells = items.length > 1 && /^\d/.test(items[0]) ? items.slice(1) : items;
  if (cells.length > 1 ? cells.some((cell) => cell.length !== 1) : BRACKETED.test(text)) return '';
  return /^(?:[a-z]{2,32}|(?=.{4,32}$)[a-z]*[^a-z][a-z]*)$/i.exec(cells.join(''))?.[0] ?? '';
}

/** A line next to a grid that is no row of it. Yes: `Mine`, and `MINE` over regions A to D. No: `ADDD`. */
function isWord(rows: readonly string[], at: number): boolean {
  const others = rows.toSpliced(at, 1).join('').toLowerCase();
  const foreign = Array.from(rows[at].toLowerCase()).filter((letter) => !others.includes(letter));
  return /^[A-Z][a-z]+\W?$/.test(rows[at]) || 2 * foreign.length >= rows[at].length;
}

/** Three rows or more, in which letters often repeat. Yes: `AABB⏎ACC⏎ADDD`. No: `true⏎true⏎false`. */
function looksLikeRegions(rows: readonly string[]): boolean {
  const repeats = rows.join(' ').match(/([a-z])(?=\1)/gi)?.length ?? 0;
  return rows.length > 2 && 5 * repeats >= rows.join('').length;
}
