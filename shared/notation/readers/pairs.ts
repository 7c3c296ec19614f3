import { MAX_SIZE } from '../../board/size';
import { certain, type ReadBoard, type Reading, type Readings } from '../reading';
import { labelsOf } from './label';
import { LONGEST_LINE, runFrom, type Line } from './line';
import { checkSize, Misread, quote } from './misread';
import { positionOfPairs } from './pair-squares';
import type { Scan } from './scan';

export type NumberPair = readonly [row: number, col: number];

const NUMBER = /((?<!\d)-?\d+(?:\.\d+)?(?:e[-+]\d+)?)/i;

/** A term's or a variable's name, and the words that say where a queen stands. */
const PAIR_WORDS = /[a-z_]+(?=[[(]|$)|\b(?:queens?|row|col|column|[qrcxy]|at|in|on|is|placed|position)\b/gi;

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
  const numbers = parts.filter((_, at) => at % 2 === 1).map(Number);
  const gaps = parts.filter((_, at) => at % 2 === 0);
  if (numbers.length === 0 || numbers.length % 2 === 1 || !numbers.every(isCoordinate)) return undefined;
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

function isCoordinate(number: number): boolean {
  return Number.isInteger(number) && number >= 0 && number <= 2 * MAX_SIZE;
}

/** Whether pairs are enough to be queens. `[0, 1]` is a list and `[[0, 1], [1, 0]]` a matrix, but not after `8x8:`. */
export function areQueens(pairs: readonly NumberPair[], statedSize = 0): boolean {
  return (
    statedSize > 2 || pairs.length > 2 || (pairs.length === 2 && pairs.flat().some((number) => number > 1))
  );
}

function closesItsBrackets(text: string): boolean {
  return text.split(/[[({]/).length === text.split(/[\])}]/).length;
}

/** All of a board's pairs on one line. */
export function readPairs(line: Line, scan: Scan): Line | undefined {
  const pairs = pairsIn(line.text);
  if (!pairs || !closesItsBrackets(line.text)) return undefined;
  const size = scan.statedSize(line.number);
  const isSure = pairs.length > 1 || scan.label !== undefined || /[[(]/.test(line.text);
  if (!isSure || !areQueens(pairs, size)) return undefined;
  scan.add(boardOfPairs(pairs, line.number, size));
  return line;
}

/** The one pair on a line, which may follow a label: `Queen 3: (2, 0)`. */
function pairOn({ text, tooLong }: Line): NumberPair | undefined {
  if (tooLong || !/^\D*(?:\d+\D+){1,2}\d+\D*$/.test(text) || !closesItsBrackets(text)) return undefined;
  const label = /^\D*\d+(?=\D*\()/.exec(text)?.[0] ?? labelsOf(text).at(0) ?? '';
  const pairs = pairsIn(text) ?? pairsIn(text.slice(label.length));
  return pairs?.length === 1 ? pairs[0] : undefined;
}

/** One pair to a line, each in the same words. Yes: `1 7⏎2 5⏎…`, `Q1 = 3⏎Q2 = 6⏎…`. No: `8 92` alone. */
export function readPairLines(first: Line, scan: Scan): Line | undefined {
  const start = pairOn(first);
  if (!start) return undefined;
  const wordsOf = ({ text }: Line): string => text.replace(/\P{L}/gu, '');
  const pairs = [start];
  const run = runFrom(first, MAX_SIZE ** 2, (line) => {
    const pair = wordsOf(line) === wordsOf(first) ? pairOn(line) : undefined;
    if (!pair) return line.isGap ? 'gap' : 'end';
    // A full board leaves no row free, so this queen starts the next one.
    if (pairs.length > 3 && isFull(pairs) && pairs.some(([row]) => row === pair[0])) return 'end';
    pairs.push(pair);
    return 'member';
  });
  if (run.length < 2 || !areQueens(pairs, scan.statedSize(first.number))) return undefined;

  const last = run[run.length - 1];
  const { next } = last;
  if (
    next &&
    !pairOn(next) &&
    /\d/.test(next.text) &&
    next.cells.length === last.cells.length &&
    wordsOf(next) === wordsOf(last)
  )
    throw new Misread(next.number, `${quote(next.text)} is not a row and a column.`);
  // A data frame calls its two columns 0 and 1.
  if (/^0[,;\t]1$/.test(first.text.trim()) && pairs.length > 4 && isFull(pairs.slice(1))) pairs.shift();
  scan.add(boardOfPairs(pairs, first.number, scan.statedSize(first.number)));
  return last;
}

/** Whether there is a queen for each row of the smallest board that holds them. */
function isFull(pairs: readonly NumberPair[]): boolean {
  const numbers = pairs.flat();
  return Math.max(...numbers) + Number(numbers.includes(0)) === pairs.length;
}

export function boardOfPairs(pairs: readonly NumberPair[], line: number, statedSize?: number): ReadBoard {
  const twice = pairs.find(([row, col], at) => pairs.findIndex(([r, c]) => r === row && c === col) < at);
  if (twice) throw new Misread(line, `The square (${twice.join(', ')}) is named twice.`);
  return { form: 'pairs', line, ...readBases(pairs, line, statedSize) };
}

/** The size is the number of pairs, unless it is stated. They count from 0 if any is 0, and from 1 if any is n. */
function readBases(pairs: readonly NumberPair[], line: number, statedSize?: number): Readings {
  const size = checkSize(statedSize ?? pairs.length, line);
  const numbers = pairs.flat();
  const most = Math.max(...numbers);
  const unsized = new Misread(
    line,
    'These pairs do not show the size of the board. State it first, as in "8x8: (0, 0) (1, 2)".',
  );
  if (statedSize === undefined && (most > size || most < size - 1)) throw unsized;

  const counted = (rowBase: number, colBase: number, n = size): Reading['position'] =>
    positionOfPairs(
      n,
      pairs.map(([row, col]) => ({ numbers: [row, col - colBase + rowBase], line, base: rowBase })),
      [],
    );
  const from = (base: 0 | 1, n = size): Reading => ({
    choice: {
      name: `from-${base}`,
      label: `Counted from ${base}${n > size ? ', with a queen missing' : ''}`,
    },
    position: counted(base, base, n),
  });
  const [hasZero, hasSize] = [numbers.includes(0), most >= size];
  if (hasZero !== hasSize) return certain(counted(Number(hasSize), Number(hasSize)));
  if (!hasZero) {
    const ambiguity = `These pairs have neither 0 nor ${size}, so they could count from 0 or from 1.`;
    return { ambiguity, readings: [from(0), from(1)] };
  }
  const [rowBase, colBase] = [0, 1].map((axis) => Number(pairs.every((pair) => pair[axis] > 0)));
  if (rowBase === colBase && statedSize === undefined) throw unsized;
  const label = `Rows counted from ${rowBase}, and columns from ${colBase}`;
  const mixed = counted(rowBase, colBase);
  if (statedSize !== undefined || size === MAX_SIZE) return certain(mixed);
  return {
    ambiguity: `These pairs have both 0 and ${size}, so rows and columns count differently, or a queen is missing.`,
    readings: [{ choice: { name: 'mixed', label }, position: mixed }, from(0, size + 1)],
  };
}
