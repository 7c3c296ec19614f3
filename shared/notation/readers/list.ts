import type { Position } from '../../board/position';
import { range } from '../../range';
import { plural } from '../../words';
import { certain, choice, type FoundBoard, type Reading } from '../reading';
import { hasGutter, isNumber, wholeNumberOf } from './cells';
import type { Line } from './line';
import { checkSize, Misread, quote, SIDE_BY_SIDE } from './misread';
import { pairsIn } from './pairs';
import { readPicture } from './picture';
import type { Scan } from './scan';

const NO_QUEEN = /^(?:-1|null|none)$/i;

/** The commonest line of all, which is spared the parser of brackets: `[1, 3, 0, 2]`. */
const PRINTED = /^\[\d\d?(, ?)(?:\d\d?\1){2,40}\d\d?\]$/;

/** Whether an item can be an entry of a list, or a slip for one. */
export function looksLikeEntry(item: string): boolean {
  return isNumber(item) || NO_QUEEN.test(item);
}

/**
 * Yes: `2413`, `1 0`, `2 4 1 3`, the damaged `2 4 1`, `NaN,4,1,3` and `1 3 0 9`.
 * No: `2,680 solutions`, `8 92`, `8 92 15720 0.03`, `Found: 1 2`, the pairs `0,1 1,3 2,0`.
 */
export function listOn(line: Line, scan: Scan): FoundBoard | undefined {
  const { items, text } = line;
  if (PRINTED.test(text)) return boardOfEntries(items);
  if (items.length === 1)
    return /^\d+$/.test(items[0]) && !/[[(]/.test(text) ? packedListOn(line, scan) : undefined;
  if (
    !line.isMostly((item) => /^\d\d?$/.test(item) || fit([item], 99)) ||
    (items.length > 2 && pairsIn(text))
  )
    return undefined;
  if (items.length < 4 && (scan.label || text.includes('.') || !fit(items, items.length === 3 ? 4 : 2)))
    return undefined;
  if (/\d,\d+ +\d+,\d/.test(text)) throw new Misread('These pairs do not each have a row and a column.');
  if (hasGutter(text)) throw new Misread(SIDE_BY_SIDE);
  return boardOfEntries(items);
}

/**
 * A number by itself is more often a count. Yes: `2413`, `1133`, one as long as its neighbour, one that is the
 * whole text. No: `92` or `2680` beside a board, `14200` after one of size 12, `Steps: 1023` after one of size 8.
 */
function packedListOn(line: Line, scan: Scan): FoundBoard | undefined {
  const entries = line.items[0].split('');
  const { length } = entries;
  const whole = length > 3 && isPermutation(entries);
  if (scan.label) return whole && [0, length].includes(scan.lastSize) ? boardOfEntries(entries) : undefined;
  const fits = length > 3 && fit(entries) && (whole || scan.lastSize < 10 || length > 9);
  const below = /^\s*(\d+)\s*$/.exec(line.following?.text ?? '')?.[1].length;
  if (fits || (length > 2 && [scan.lastSize, below].includes(length))) return boardOfEntries(entries);
  if (scan.isAlone(line) && !fit(entries) && length < 4)
    throw new Misread(`${quote(line.text)} is a number, not a board.`);
  return scan.isAlone(line) ? boardOfEntries(entries) : undefined;
}

/** Whether every entry could be a column of a list so long. */
function fit(entries: readonly string[], size = entries.length): boolean {
  return entries.every((entry) => NO_QUEEN.test(entry) || (wholeNumberOf(entry) ?? Infinity) <= size);
}

/** Whether the entries are each column once, counted from 0 or from 1. */
export function isPermutation(entries: readonly string[]): boolean {
  const columns = entries.map(Number).sort((a, b) => a - b);
  return columns[0] <= 1 && columns.every((col, at) => col === columns[0] + at);
}

/** Each row's column, or a 0/1 matrix in one flat run. */
export function boardOfEntries(entries: readonly string[]): FoundBoard {
  const columns = entries.map(columnOf);
  const side = Math.sqrt(columns.length);
  if (side === 1 || !Number.isInteger(side) || columns.some((col) => col !== 0 && col !== 1))
    return boardOfColumns(columns);
  const rows = range(side).map((row) => columns.slice(row * side, (row + 1) * side).join(''));
  const matrix = readPicture('matrix', rows);
  if (side > 2) return matrix;
  const lists = (columns.includes(0) ? [0] : [0, 1]).map((base) => countedFrom(base, columns));
  const readings = [...lists, choice('matrix', 'A 2 × 2 board', matrix.readings[0].position)];
  const ambiguity = 'Four digits of 0 and 1 could be a list of columns or a 2 × 2 board.';
  return { form: 'list', ambiguity, readings };
}

/** −1 for a row with no queen. */
function columnOf(entry: string): number {
  const column = wholeNumberOf(entry) ?? (NO_QUEEN.test(entry) ? -1 : -2);
  if (column >= -1) return column;
  const cause = entry === '' ? 'This list has a gap' : `${quote(entry)} is not a column`;
  throw new Misread(`${cause}. Write a whole number, or -1 for a row with no queen.`);
}

function boardOfColumns(columns: readonly number[]): FoundBoard {
  const size = checkSize(columns.length);
  const most = Math.max(...columns);
  const [hasGap, hasZero, hasSize] = [-1, 0, size].map((col) => columns.includes(col));
  if (most > size) throw new Misread(`A list of ${plural(size, 'row')} has no column ${most}.`);
  if (hasGap && hasSize) throw new Misread(`A list with an empty row has no column ${size}, counted from 0.`);
  if (hasGap || hasZero !== hasSize) return certain('list', positionOfColumns(columns, hasSize ? 1 : 0));
  const holds = hasSize ? `both 0 and ${size}` : `neither 0 nor ${size}`;
  const ambiguity = `This list has ${holds}, so its columns could count from 0 or from 1.`;
  return { form: 'list', ambiguity, readings: [countedFrom(0, columns), countedFrom(1, columns)] };
}

function countedFrom(base: number, columns: readonly number[]): Reading {
  const offBoard = base === 0 ? columns.length : 0;
  const label = `Columns counted from ${base}${columns.includes(offBoard) ? `, with ${offBoard} for an empty row` : ''}`;
  return choice(base === 0 ? 'from-0' : 'from-1', label, positionOfColumns(columns, base));
}

/** An entry that is no column leaves its row empty. */
export function positionOfColumns(columns: readonly number[], base: number): Position {
  const size = columns.length;
  const squares = columns.map((entry, row) => ({ row, col: entry - base }));
  return { size, queens: squares.filter(({ col }) => col >= 0 && col < size), blocked: [] };
}
