import { MAX_SIZE } from '../../board/size';
import { LONGEST_LINE, runFrom, type Line } from './line';
import { Misread, quote } from './misread';
import { boardOfPairs, type NumberPair } from './pair-board';
import type { Scan } from './scan';

const NUMBER = /((?<!\d)-?\d+(?:\.\d+)?(?:e[-+]\d+)?)/i;

/** A term's or a variable's name, and the words that say where a queen stands. */
const PAIR_WORDS = /\b[a-z_]+(?=[[(]|$)|\b(?:queens?|row|col|column|[qrcxy]|at|in|on|is|placed|position)\b/gi;

/** What may stand between a row and its column, without its spaces: `,`, `]=`, `->`, `,col`, `,"y":`. */
const WITHIN_PAIR =
  /^[\])"']?(?:[-,;:=/.]|[-=]>)?["']?(?:[a-z]*(?:col|column|row)["']?[:=]?|[rcy]["']?[:=])?$/i;

/** Most lines of numbers are plain lists, which the first three numbers give away. */
const PLAIN_LIST = /^\W*\d+(\W+)\d+\1\d+\1/;

/**
 * Numbers come in pairs when two kinds of gap alternate between them.
 * Yes: `(0, 2), (1, 5)`, `0,2 1,5`, `queen(1,3) queen(2,6)`, `Q_1 = 3, Q_2 = 6`, `{0: 2, 1: 5}`, `Row 1, Col 3`.
 * No: `0 2 1 5`, `2.0 4.0`, `Try 1 took 3 ms`.
 */
export function pairsIn(text: string): NumberPair[] | undefined {
  if (text.length > LONGEST_LINE || PLAIN_LIST.test(text)) return undefined;
  const parts = text.split(NUMBER);
  const numbers = parts
    .filter((_, at) => at % 2 === 1)
    .map((text) => (/^\d\d?$/.test(text) ? Number(text) : NaN));
  const gaps = parts.filter((_, at) => at % 2 === 0);
  if (numbers.length === 0 || numbers.length % 2 === 1 || !numbers.every((number) => number <= 2 * MAX_SIZE))
    return undefined;
  if (gaps.some((gap) => /\p{L}/u.test(gap.replace(PAIR_WORDS, '')))) return undefined;

  const inner = gaps.slice(1, -1);
  const bare = inner.map((gap) => gap.replace(/\s/g, ''));
  const [within] = bare;
  // Where spaces alone make the difference, they may only be lining up a list, whose numbers run higher.
  const paired = alternate(bare) || (alternate(inner) && Math.max(...numbers) <= numbers.length / 2);
  if (!paired || !WITHIN_PAIR.test(within)) return undefined;
  const pairs = numbers.flatMap((first, at) => (at % 2 === 0 ? [[first, numbers[at + 1]] as const] : []));
  return /row|\br\b/i.test(within) ? pairs.map(([col, row]) => [row, col]) : pairs;
}

function alternate(gaps: readonly string[]): boolean {
  return gaps[0] !== gaps[1] && gaps.every((gap, at) => gap === gaps[at % 2]);
}

/** Whether pairs are enough to be queens. No: the list `[0, 1]` and the matrix `[[0, 1], [1, 0]]`, but for `8x8:`. */
export function areQueens(pairs: readonly NumberPair[], statedSize = 0): boolean {
  return statedSize > 2 || pairs.length > 2 || (pairs.length === 2 && Math.max(...pairs.flat()) > 1);
}

/** The pairs of a line whose brackets do not run on. */
function pairsOn(text: string): NumberPair[] | undefined {
  const pairs = pairsIn(text);
  return pairs && text.split(/[[({]/).length === text.split(/[\])}]/).length ? pairs : undefined;
}

/** All of a board's pairs on one line. Yes: `0,1 1,3 2,0 3,2`, `8x8: 0,1`. No: `1 2` under the title `n = 8`. */
export function readPairs(line: Line, scan: Scan): Line | undefined {
  const pairs = pairsOn(line.text);
  if (!pairs) return undefined;
  const size = scan.statedSize(line.number);
  const bare = pairs.length === 1 && scan.label === undefined && !/[[(]/.test(line.text);
  if (bare || !areQueens(pairs, size)) return undefined;
  scan.add(boardOfPairs(pairs, line.number, size));
  return line;
}

/** One pair to a line, each in the same words. Yes: `1 7⏎2 5⏎…`, `Q1 = 3⏎Q2 = 6⏎…`. No: `8 92` by itself. */
export function readPairLines(first: Line, scan: Scan): Line | undefined {
  const start = onlyPairOn(first);
  if (!start) return undefined;
  const pairs = [start];
  const lines = runFrom(first, MAX_SIZE ** 2, (line) => {
    const pair = wordsOn(line) === wordsOn(first) ? onlyPairOn(line) : undefined;
    if (!pair) return line.isGap ? 'gap' : 'end';
    // A full board leaves no row free, so this queen starts the next one.
    if (pairs.some(([row]) => row === pair[0]) && isFull(pairs)) return 'end';
    pairs.push(pair);
    return 'member';
  });
  const size = scan.statedSize(first.number);
  if (lines.length < 2 || !areQueens(pairs, size)) return undefined;

  const last = lines[lines.length - 1];
  if (last.next && isDamagedPair(last.next, last))
    throw new Misread(last.next.number, `${quote(last.next.text)} is not a row and a column.`);
  // A data frame calls its two columns 0 and 1.
  if (/^\s*0[,;\t]1\s*$/.test(first.text) && isFull(pairs.slice(1))) pairs.shift();
  scan.add(boardOfPairs(pairs, first.number, size));
  return last;
}

/** Yes: `2 0`, `Queen 3: 2 0`, `Queen 3 at (2, 0)`. No: `3 2 0`. */
function onlyPairOn({ text }: Line): NumberPair | undefined {
  if (!/^\D*(?:\d+\D+){1,2}\d+\D*$/.test(text)) return undefined;
  const pairs = pairsOn(text) ?? pairsOn(text.replace(/^\D*\d+[^\d:(]*(?::|(?=\(|row))/, ''));
  return pairs?.length === 1 ? pairs[0] : undefined;
}

function wordsOn({ text }: Line): string {
  return text.replace(/\P{L}/gu, '');
}

/** Yes: `Q4 = ?` under `Q3 = 1`. No: `4 solutions` under `3 1`. */
function isDamagedPair(line: Line, above: Line): boolean {
  const alike = line.cells.length === above.cells.length && wordsOn(line) === wordsOn(above);
  return alike && /\d/.test(line.text) && !onlyPairOn(line);
}

/** Whether there is a queen for each row of the smallest board that holds them, and that can be solved. */
function isFull(pairs: readonly NumberPair[]): boolean {
  const numbers = pairs.flat();
  return pairs.length > 3 && Math.max(...numbers) + Number(numbers.includes(0)) === pairs.length;
}
