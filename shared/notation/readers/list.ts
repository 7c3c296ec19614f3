import type { Position } from '../../board/position';
import { range } from '../../range';
import { plural } from '../../words';
import { certain, type ReadBoard, type Reading, type Readings } from '../reading';
import { BRACKETED, hasGutter, isNumber, wholeNumberOf } from './cells';
import type { Line } from './line';
import { checkSize, Misread, quote, sideBySide } from './misread';
import { readPicture } from './picture';
import type { Scan } from './scan';

const NO_QUEEN = /^(?:-1|null|none)$/i;

/** Whether an item can be an entry of a list, or a slip for one. */
export function looksLikeEntry(item: string): boolean {
  return isNumber(item) || NO_QUEEN.test(item);
}

/** Each row's column on one line: `2 4 1 3`, `2413`, or `[1, 3, 0, 2]` with nothing else in the brackets. */
export function readList(line: Line, scan: Scan): Line | undefined {
  const { items, text, number } = line;
  const packed = items.length === 1 && /^[\s,;"|]*\d+[\s,;"|]*$/.test(text);
  const entries = packed ? items[0].split('') : items;
  if (!(packed ? isPackedList(line, scan) : isList(line, scan))) return undefined;
  if (packed && entries.length < 4 && !fits(entries))
    throw new Misread(number, `${quote(text)} is a number, not a board.`);
  if (hasGutter(text)) throw sideBySide(number);
  scan.add(readEntries(entries, number));
  return line;
}

/**
 * It takes three entries to tell a damaged list from words, and small ones to tell it from a program's figures.
 * Yes: `1 0`, `2 4 1`, `2 4 1 three`, `1 3 0 9`. No: `2,680 solutions`, `8 92`, `8 92 15720 0.03`, `Found: 1 2`.
 */
function isList({ items, text }: Line, { label }: Scan): boolean {
  if (BRACKETED.test(text)) return items.length > 3 && items.every((item) => /^\d\d?$/.test(item));
  if (items.length < 2 || !items.slice(0, 3).every((item) => item === '' || looksLikeEntry(item)))
    return false;
  if (items.length < 4) return label === undefined && fits(items, items.length === 3 ? 4 : 2);
  const figures = items.filter((item) => item.length > 2 && isNumber(item) && !fits([item], 99));
  return 4 * figures.length <= items.length;
}

/**
 * A number by itself is more often a count. Yes: `2413`, `1133`, one as long as its neighbours, one that is the
 * whole text. No: `92` or `2680` beside a board, `14200` after one of size 12, `Solutions: 1133`.
 */
function isPackedList(line: Line, scan: Scan): boolean {
  const entries = line.items[0].split('');
  const { length } = entries;
  if (scan.label !== undefined) return length > 3 && isPermutation(entries);
  const isAsLong = (text = ''): boolean => /^\s*\d+\s*$/.test(text) && text.trim().length === length;
  if (length > 2 && (length === scan.lastSize || isAsLong(scan.above) || isAsLong(line.following?.text)))
    return true;
  const mayBeTotal = scan.lastSize > 9 && length <= 9 && !isPermutation(entries);
  return (length > 3 && fits(entries) && !mayBeTotal) || scan.isAlone(line);
}

/** Whether every entry could be a column of a list so long. */
function fits(entries: readonly string[], size = entries.length): boolean {
  return entries.every((entry) => NO_QUEEN.test(entry) || (wholeNumberOf(entry) ?? Infinity) <= size);
}

/** Whether the entries are each column once, counted from 0 or from 1. */
export function isPermutation(entries: readonly string[]): boolean {
  const columns = entries.map(Number).sort((a, b) => a - b);
  return columns[0] <= 1 && columns.every((col, at) => col === columns[0] + at);
}

/** Each row's column, or a 0/1 matrix in one flat run. */
export function readEntries(entries: readonly string[], line: number): ReadBoard {
  const columns = entries.map((entry) => columnOf(entry, line));
  const side = Math.sqrt(columns.length);
  if (side === 1 || !Number.isInteger(side) || columns.some((col) => col !== 0 && col !== 1)) {
    return { form: 'list', line, ...readColumns(columns, line) };
  }
  const rows = range(side).map((row) => ({
    squares: columns.slice(row * side, (row + 1) * side).join(''),
    line,
  }));
  const matrix = readPicture(rows, 'matrix', line);
  if (side > 2) return matrix;
  return {
    form: 'list',
    line,
    ambiguity: 'Four digits of 0 and 1 could be a list of columns or a 2 × 2 board.',
    readings: [
      ...bothBases(columns).slice(0, columns.includes(0) ? 1 : 2),
      { ...matrix.readings[0], choice: { name: 'matrix', label: 'A 2 × 2 board' } },
    ],
  };
}

function columnOf(entry: string, line: number): number | null {
  const column = wholeNumberOf(entry);
  if (column !== undefined && column >= 0) return column;
  if (NO_QUEEN.test(entry)) return null;
  if (entry === '') throw new Misread(line, 'This list has a gap. Write -1 for a row with no queen.');
  throw new Misread(
    line,
    `${quote(entry)} is not a column. Write a whole number, or -1 for a row with no queen.`,
  );
}

function readColumns(columns: readonly (number | null)[], line: number): Readings {
  const size = checkSize(columns.length, line);
  const hasGap = columns.includes(null);
  const beyond = columns.find((col) => col !== null && col > (hasGap ? size - 1 : size));
  if (beyond !== undefined) {
    const counting = hasGap ? ', counted from 0' : '';
    throw new Misread(line, `A list of ${plural(size, 'row')} has no column ${String(beyond)}${counting}.`);
  }
  const [hasZero, hasSize] = [columns.includes(0), columns.includes(size)];
  if (hasGap || hasZero !== hasSize) return certain(positionOfColumns(columns, hasSize ? 1 : 0));
  const holds = hasZero ? `both 0 and ${size}` : `neither 0 nor ${size}`;
  return {
    ambiguity: `This list has ${holds}, so its columns could count from 0 or from 1.`,
    readings: bothBases(columns),
  };
}

function bothBases(columns: readonly (number | null)[]): Reading[] {
  return ([0, 1] as const).map((base) => {
    const offBoard = base === 0 ? columns.length : 0;
    const empty = columns.includes(offBoard) ? `, with ${offBoard} for an empty row` : '';
    const label = `Columns counted from ${base}${empty}`;
    return { choice: { name: `from-${base}`, label }, position: positionOfColumns(columns, base) };
  });
}

/** An entry that is no column leaves its row empty. */
export function positionOfColumns(columns: readonly (number | null)[], base: number): Position {
  const size = columns.length;
  const squares = columns.map((entry, row) => ({ row, col: (entry ?? -1) - base }));
  return { size, queens: squares.filter(({ col }) => col >= 0 && col < size), blocked: [] };
}
