import type { Position } from '../../../board/position';
import { MAX_SIZE } from '../../../board/size';
import { BASES, certain, type FoundBoard } from '../../reading';
import type { Pair } from '../../record';
import type { Above, Match } from '../match';
import { checkSize, Misread } from '../misread';
import { sizeInLabel } from '../text/label';
import { runFrom, type Line } from '../text/line';
import { pairsOn } from './pair-line';
import { positionOfQueens, squareOfPair } from '../boards/squares';

/** Programs print how many solutions each size has. These totals are small enough to pass for columns. */
const TOTALS = [NaN, 1, 0, 0, 2, 10, 4, 40, 92];

/**
 * A line that starts with some other word may be a search's log.
 * Accepts: `Try (0, 1)⏎Try (1, 0)⏎Try (2, 2)`. Skips: `Try (0, 0)⏎Try (1, 2)`.
 */
const LOG = /^\W*(?!q|row|col)\p{L}{3,} /iu;

/**
 * Queens as (row, column), all on one line or one to a line. Lines that run far off the board may be totals.
 * Accepts: `[(0, 1), (1, 2), (2, 0)]`, `1 2⏎2 3⏎3 1`, `4x4: (0, 1)`, `(col, row): (1, 0) (2, 1) (0, 2)`.
 * Refuses: `Q1 = 2⏎Q2 = 3⏎Q3 = 1⏎Q4 = ?`, `0,1⏎1,2⏎2,4`. Skips: `4: 2⏎5: 10⏎6: 4`, `4 12⏎5 30`, `n = 8⏎1 2`.
 */
export function pairs(first: Line, { statedSize, title = '' }: Above): Match | undefined {
  const all = pairsOn(first);
  if (all.length === 0) return undefined;
  const most = all.length > 1 ? 0 : (statedSize || 1) * MAX_SIZE;
  let damaged: Line | undefined;
  const lines = runFrom(first, (line, { length }) => {
    if (all.length > most || length > 2 * most || !isAlike(line, first)) return false;
    if (!isDamagedPair(line, first)) return addPair(line, all);
    damaged ??= line;
    return true;
  });
  const isStated = statedSize > 2 && (all.length > 1 || sizeInLabel(first.label));
  // Two pairs of only 0 and 1 are a 2 × 2 matrix.
  const isFew = all.length < (Math.max(...all.flat()) < 2 ? 3 : 2);
  if (!isStated && (isFew || all.every(([size, total], at) => total === TOTALS[size] && size > at)))
    return undefined;
  // A data frame calls its two columns 0 and 1.
  const headers = /^\s*0[,;\t]1\s*$/.test(first.text) && isFull(all.slice(1)) ? [first] : [];
  all.splice(0, headers.length);
  if (/\bcol(?:umn)?\W+row\b/i.test(`${title} ${first.label}`)) all.forEach((pair) => pair.reverse());
  const last = lines[lines.length - 1];
  const read = (): FoundBoard => {
    if (damaged) throw new Misread(['not-a-pair', damaged.text], damaged.number);
    return boardOf(all, statedSize);
  };
  const isBare = !last.fault && /^[\d\s,;|]+$/.test(last.text);
  const isStatistics = isBare && Math.max(...all.flat()) > (statedSize || all.length) + 1;
  const sure = last === first || !(isStatistics || LOG.test(last.text));
  return { form: 'pairs', size: statedSize || all.length, sure, last, headers, read };
}

/**
 * In the same brackets, or in the same words after any caption.
 * Accepts: `Mine: 0 2⏎1 0⏎2 1`, `Board (3, 3)⏎[(0, 2), (1, 0), (2, 1)]`.
 * Skips: `Passed: 3/3⏎Failed: 0/3`.
 */
function isAlike(line: Line, first: Line): boolean {
  if (line.kind !== first.kind || line.depth !== first.depth) return false;
  const wordsIn = (text: string): string => (line.kind === 'plain' ? text.replace(/\P{L}/gu, '') : '');
  return [first.text, first.text.replace(/^[^:]*:/, '')].map(wordsIn).includes(wordsIn(line.text));
}

/**
 * Adds a line's one pair, and says whether it did. Outside brackets, a row that is taken starts anew in a log or
 * a full board.
 */
function addPair(line: Line, all: Pair[]): boolean {
  const found = pairsOn(line);
  const isTaken = all.some(([row]) => row === found.at(0)?.[0]);
  if (found.length !== 1 || (isTaken && line.depth === 0 && (isFull(all) || LOG.test(line.text))))
    return false;
  all.push(found[0]);
  return true;
}

/**
 * Whether there is a queen for each row of the smallest board that holds them. Boards under 4 × 4 have no
 * solution, and never count.
 */
function isFull(all: readonly Pair[]): boolean {
  const numbers = all.length > 3 && all.length <= MAX_SIZE ? all.flat() : [];
  return Math.max(...numbers) + Number(numbers.includes(0)) === all.length;
}

/**
 * A line in the shape of the pairs above it, with a number but no pair.
 * Accepts: `0 1⏎1 2⏎2 0⏎3`, with its total. Refuses: `0 1⏎1 2⏎2 0⏎3 ?`, `[(0, 1), (1, 2), (2, 0), (3,)]`.
 */
function isDamagedPair(line: Line, first: Line): boolean {
  const hasShape = line.cells.length === first.cells.length || line.depth > 0;
  return line.fault !== undefined || (hasShape && /\d/.test(line.text) && pairsOn(line).length === 0);
}

/**
 * Pairs count from 0 if any is 0, and from 1 if any is n, which is their number unless it is stated.
 * Accepts: `1,2 2,3 3,1`, `8x8: 0,1 2,7`. Refuses: `0,1 2,7`, `0,1 1,2 0,1`.
 */
function boardOf(all: readonly Pair[], statedSize: number): FoundBoard {
  const size = checkSize(statedSize || all.length);
  const [least, most] = [Math.min(...all.flat()), Math.max(...all.flat())];
  if (!statedSize && most !== size - 1 && most !== size) throw new Misread(['unsized-pairs']);
  if (least === 0 && most === size && !statedSize) return withBothEnds(all);
  if (least === 0 || most >= size) return certain('pairs', counted(all, size, Math.min(least, 1)));
  return {
    form: 'pairs',
    ambiguity: ['pairs-with-neither-end', size],
    readings: BASES.map((base) => ({ choice: `from-${base}`, position: counted(all, size, base) })),
  };
}

/** Accepts: `x0=2 x1=3 x2=1`, with two readings. Refuses: `0,3 1,0 2,1`, whose columns have both 0 and 3. */
function withBothEnds(all: readonly Pair[]): FoundBoard {
  const [rowBase, colBase] = [0, 1].map((axis) => Number(all.every((pair) => pair[axis] > 0)));
  const shifted = all.map(([row, col]): Pair => [row - rowBase, col - colBase]);
  return {
    form: 'pairs',
    ambiguity: ['pairs-with-both-ends', all.length, rowBase, colBase],
    readings: [
      { choice: 'mixed', position: counted(shifted, all.length, 0) },
      { choice: 'from-0', position: counted(all, all.length + 1, 0) },
    ],
  };
}

function counted(all: readonly Pair[], size: number, base: number): Position {
  const queens = all.map((pair) => squareOfPair(pair, size, base));
  return positionOfQueens(size, queens);
}
