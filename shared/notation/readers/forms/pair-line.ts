import { range } from '../../../range';
import type { Pair } from '../../record';
import type { Line } from '../text/line';

/** Numbers come in pairs when two kinds of gap alternate between them. The first kind is within a pair. */
const ALTERNATING = /^\D*\d+(\D+)\d+(?:(?!\1\d)(?=\D*?[\s,;])(\D+)\d+\1\d+(?:\2\d+\1\d+)*)?\D*$/;

/** What may stand between a row and its column, without its spaces: `,`, `]=`, `->`, `,col`, `,"y":`. */
const WITHIN = /^[\])"']?(?:[-,;:=/.]|[-=]>)?["']?(?:[a-z]*(?:col|column|row)["']?[:=]?|[rcy]["']?[:=])?$/i;

/**
 * `Col 0: 1` or `c=1, r=0`, but not the variable `col[0] = 1`, which is row 0's column.
 * Accepts: `col 1, row 0⏎col 2, row 1⏎col 0, row 2`. Refuses: `Col 0: 1⏎Col 1: 7`.
 */
const COLUMN_FIRST = /^\D*(?:\bcol(?:umn)? \d|\d+\D*(?:row|\br)\W*\d)/i;

/** A term's or a variable's name, and the words that say where a queen stands. */
const PAIR_WORDS =
  /\b[a-z_]+(?=[[(\d])|\b(?:queens?|row|col|column|[qrcxy]|and|at|in|on|is|placed?|position)\b/gi;

/**
 * Any other word, a number that is large, fractional or negative, or progress.
 * Accepts: `[1/2, 2/3, 3/1]`. Skips: `1/3⏎2/3⏎3/3`.
 */
const FOREIGN = /[\p{L}?]|\d{3}|\d\.\d|(?<!\d)-\d|^\s*\d+\/\d+\s*$/u;

/**
 * A label may be half of the pair, as in `Q1 = 3`, and a queen may have a number besides:
 * `Queen 1 at row 0, col 2`.
 */
export function pairsOn({ kind, text, body }: Line): Pair[] {
  if (kind !== 'plain') return pairsIn(body) ?? [];
  return pairsIn(text) ?? pairsIn(text.replace(/^[^:]*:|^\W*queen \d+\W*/i, '')) ?? pairsIn(body) ?? [];
}

/**
 * The words may name the column first. Spaces that only line up a list's numbers make no pairs.
 * Accepts: `0,1 1,2 2,0`, `{0: 1, 1: 2, 2: 0}`, `Q_1 = 2, Q_2 = 3, Q_3 = 1`,
 * `col 1, row 0⏎col 2, row 1⏎col 0, row 2`.
 * Skips: `Try 1 took 3 ms⏎Try 2 took 1 ms`.
 */
function pairsIn(text: string): Pair[] | undefined {
  const within = ALTERNATING.exec(text)?.[1];
  if (!within || !WITHIN.test(within.replace(/\s/g, ''))) return undefined;
  if (FOREIGN.test(text.replace(PAIR_WORDS, ''))) return undefined;
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  if (/^[\d\s]+$/.test(text) && numbers.length > 2 && 2 * Math.max(...numbers) > numbers.length)
    return undefined;
  if (COLUMN_FIRST.test(text)) numbers.reverse();
  return range(numbers.length / 2).map((at) => [numbers[2 * at], numbers[2 * at + 1]]);
}
