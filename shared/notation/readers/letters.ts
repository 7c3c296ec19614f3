import { BRACKETED } from './cells';
import { columnsLabelledBy } from './grid-labels';
import { runFrom, type Line } from './line';
import { isLettered, STRAY, type Picture } from './picture';

/** The grid of regions' letters that starts here, whole or damaged. A mistyped row may be two letters out. */
export function lettersAt(first: Line): Picture | undefined {
  const size = lettersOn(first).length;
  if (size === 0) return undefined;
  const run = runFrom({ line: first, row: lettersOn(first) }, (line, { length }) => {
    const row = lettersOn(line);
    return row && Math.abs(row.length - size) <= 2 && length < size + 2 ? { line, row } : undefined;
  });
  const rows = run.map(({ row }) => row);
  // `Queen` over five rows of Q and x is their title.
  if (rows.length > size && !STRAY.test(rows.slice(1).join(''))) return undefined;
  while (rows.length > size && isWord(rows, rows.length - 1)) rows.pop();

  const all = rows.join('').toLowerCase();
  const square = rows.length === size && rows.every((row) => row.length === size);
  const whole = square && new Set(all).size === size;
  const damaged = square ? size > 3 : looksLikeRegions(rows) && !isWord(rows, 0) && !columnsLabelledBy(first);
  const labelsOnly = rows.every((row) => !STRAY.test(row.slice(1)));
  if (!isLettered(all.replace(/[^a-z]/g, '')) || !(whole || (damaged && !labelsOnly))) return undefined;
  return { form: 'letters', rows, lines: run.slice(0, rows.length).map(({ line }) => line) };
}

/** A row's letters, with one slip at most, or ''. Yes: `AABB`, `1 a a b b`, `AA?B`. No: `AA BB`, `A1`, `[AABB]`. */
function lettersOn({ items, text }: Line): string {
  if (!/[a-z]/i.test(text)) return '';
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
