import { MAX_SIZE } from '../../board/size';
import type { FoundBoard } from '../reading';
import { LONGEST_LINE, runFrom, type Line } from './line';
import { Misread, quote } from './misread';
import type { Scan } from './scan';
import { boardOfPairs, type Pair } from './squares';

const NUMBER = /((?<!\d)-?\d+(?:\.\d+)?(?:e[-+]\d+)?)/i;

/** A term's or a variable's name, and the words that say where a queen stands. */
const PAIR_WORDS =
  /\b[a-z_]+(?=[[(]|$)|\b(?:queens?|row|col|column|[qrcxy]|at|in|on|is|placed?|position)\b/gi;

/** What may stand between a row and its column, without its spaces: `,`, `]=`, `->`, `,col`, `,"y":`. */
const WITHIN = /^[\])"']?(?:[-,;:=/.]|[-=]>)?["']?(?:[a-z]*(?:col|column|row)["']?[:=]?|[rcy]["']?[:=])?$/i;

/** Most lines of numbers are plain lists, which the first three numbers give away. */
const PLAIN_LIST = /^\W*\d+(\W+)\d+\1\d+\1/;

/**
 * Numbers come in pairs when two kinds of gap alternate between them.
 * Yes: `(0, 2), (1, 5)`, `0,2 1,5`, `queen(1,3) queen(2,6)`, `Q_1 = 3, Q_2 = 6`, `{0: 2, 1: 5}`, `Row 1, Col 3`.
 * No: `0 2 1 5`, `2.0 4.0`, `Try 1 took 3 ms`, the FEN `3/1Q1/3`.
 */
export function pairsIn(text: string): Pair[] | undefined {
  if (text.length > LONGEST_LINE || PLAIN_LIST.test(text)) return undefined;
  const parts = text.split(NUMBER);
  const [gaps, digits] = [0, 1].map((odd) => parts.filter((_, at) => at % 2 === odd));
  if (digits.length === 0 || digits.length % 2 === 1) return undefined;
  if (!digits.every((each) => /^[0-6]?\d$/.test(each))) return undefined;
  if (gaps.some((gap) => /\p{L}/u.test(gap.replace(PAIR_WORDS, '')))) return undefined;

  const numbers = digits.map(Number);
  const inner = gaps.slice(1, -1);
  const bare = inner.map((gap) => gap.replace(/\s/g, ''));
  // Where spaces alone make the difference, they may only be lining up a list, whose numbers run higher.
  const paired = alternate(bare) || (alternate(inner) && Math.max(...numbers) <= numbers.length / 2);
  if (!paired || !WITHIN.test(bare[0]) || /^[q/]+$/i.test(inner[1] ?? '')) return undefined;
  const pairs = numbers.flatMap((first, at): Pair[] => (at % 2 === 0 ? [[first, numbers[at + 1]]] : []));
  return /row|\br\b/i.test(bare[0]) ? pairs.map(([col, row]) => [row, col]) : pairs;
}

function alternate(gaps: readonly string[]): boolean {
  return gaps[0] !== gaps[1] && gaps.every((gap, at) => gap === gaps[at % 2]);
}

/** Whether pairs are enough to be queens. No: the list `[0, 1]` and the matrix `[[0, 1], [1, 0]]`, but for `8x8:`. */
export function areQueens(pairs: readonly Pair[], statedSize = 0): boolean {
  return statedSize > 2 || pairs.length > 2 || (pairs.length === 2 && Math.max(...pairs.flat()) > 1);
}

/** The pairs of a line whose brackets do not run on. */
function closedPairsIn(text: string): Pair[] {
  const pairs = pairsIn(text);
  return pairs && text.split(/[[({]/).length === text.split(/[\])}]/).length ? pairs : [];
}

/** All of a board's pairs on one line. Yes: `0,1 1,3 2,0 3,2`, `8x8: 0,1`. No: `1 2` under the title `n = 8`. */
export function pairsOn({ text }: Line, { label, statedSize }: Scan): FoundBoard | undefined {
  const pairs = closedPairsIn(text);
  const enough = pairs.length > (label || /[[(]/.test(text) ? 0 : 1) && areQueens(pairs, statedSize);
  return enough ? boardOfPairs(pairs, statedSize) : undefined;
}

/** One pair to a line, each in the same words. Yes: `1 7⏎2 5⏎…`, `Q1 = 3⏎Q2 = 6⏎…`. No: `8 92` by itself. */
export function readPairLines(first: Line, scan: Scan): Line | undefined {
  const start = onlyPairOn(first);
  if (!start) return undefined;
  const run = runFrom({ line: first, pair: start }, (line, above) => {
    if (line.text.replace(/\P{L}/gu, '') !== first.text.replace(/\P{L}/gu, '')) return undefined;
    const [pair, pairs] = [onlyPairOn(line), above.map((each) => each.pair)];
    // Under `Q3 = 1`, yes: `Q4 = ?`. No: `4 solutions`.
    if (!pair && pairs.length > 1 && line.cells.length === first.cells.length && /\d/.test(line.text))
      throw new Misread(`${quote(line.text)} is not a row and a column.`, line.number);
    // A full board leaves no row free, so a queen in one of its rows starts the next board.
    const ends = !pair || (pairs.some(([row]) => row === pair[0]) && isFull(pairs));
    return ends || pairs.length > MAX_SIZE ** 2 ? undefined : { line, pair };
  });
  const pairs = run.map(({ pair }) => pair);
  if (pairs.length < 2 || !areQueens(pairs, scan.statedSize)) return undefined;
  // A data frame calls its two columns 0 and 1.
  if (/^\s*0[,;\t]1\s*$/.test(first.text) && isFull(pairs.slice(1))) pairs.shift();
  scan.add(boardOfPairs(pairs, scan.statedSize));
  return run.at(-1)?.line;
}

/** Yes: `2 0`, `Queen 3: 2 0`, `Queen 3 at (2, 0)`. No: `3 2 0`. */
function onlyPairOn({ text }: Line): Pair | undefined {
  if (!/^\D*(?:\d+\D+){1,2}\d+\D*$/.test(text)) return undefined;
  return (
    closedPairsIn(text).at(0) ?? closedPairsIn(text.replace(/^\D*\d+[^\d:(]*(?::|(?=\(|row))/i, '')).at(0)
  );
}

/** Whether there is a queen for each row of the smallest board that holds them, and that can be solved. */
function isFull(pairs: readonly Pair[]): boolean {
  const numbers = pairs.flat();
  return pairs.length > 3 && Math.max(...numbers) + Number(numbers.includes(0)) === pairs.length;
}
