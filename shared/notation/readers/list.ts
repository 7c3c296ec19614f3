import type { Position } from '../../board/position';
import { range } from '../../range';
import { plural } from '../../words';
import { checkSize, Misread, quote, sideBySide, unsizedPairs } from '../misread';
import { certain, type ReadBoard, type Readings } from '../reading';
import { hasGutter, isNumber, wholeNumberOf, type OneLine } from './fields';
import { readPicture } from './symbols';

const NO_QUEEN = /^(?:-1|null|none)$/i;

/** Whether an item can be an entry of a list, or a slip for one. */
export function looksLikeEntry(item: string): boolean {
  return isNumber(item) || NO_QUEEN.test(item);
}

/** A list without brackets: `2 4 1 3` or `2413`. */
export function readList({ text, items, line, label }: OneLine): ReadBoard | undefined {
  const packed = items.length === 1 && /^\d+$/.test(items[0]);
  const entries = packed ? items[0].split('') : items;
  if (!packed && !startsList(items)) return undefined;
  // After a label, a few numbers are more likely a count or a date: `Solutions: 14,200`.
  if (label !== undefined && (entries.length < 4 || (packed && !isPermutation(entries)))) return undefined;
  if (packed && entries.length < 4 && entries.some((entry) => Number(entry) > entries.length)) {
    throw new Misread(line, `${quote(text)} is a number, not a board.`);
  }
  if (hasGutter(text)) throw sideBySide(line);
  return readEntries(entries, line);
}

/** It takes three entries to tell a damaged list from a title such as `2,680 solutions`. */
function startsList(items: readonly string[]): boolean {
  return items.length > 1 && items.slice(0, 3).every((item) => item === '' || looksLikeEntry(item));
}

function isPermutation(digits: readonly string[]): boolean {
  return '0123456789'.includes(digits.toSorted().join(''));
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
  const matrix = readPicture(rows);
  if (side > 2) return { form: 'matrix', line, ...matrix };
  return {
    form: 'list',
    line,
    ambiguity:
      'Four digits of 0 and 1 could be a list of columns or a 2 × 2 board. Write the board as a grid.',
    readings: [
      ...bothBases(columns).slice(0, columns.includes(0) ? 1 : 2),
      { ...matrix.readings[0], label: 'A 2 × 2 board' },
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
    if (size === 2) throw unsizedPairs(line);
    const counting = hasGap ? ', counted from 0' : '';
    throw new Misread(line, `A list of ${plural(size, 'row')} has no column ${String(beyond)}${counting}.`);
  }
  const [hasZero, hasSize] = [columns.includes(0), columns.includes(size)];
  if (hasGap || hasZero !== hasSize) return certain(positionOfColumns(columns, hasSize ? 1 : 0));
  const holds = hasZero ? `both 0 and ${size}` : `neither 0 nor ${size}`;
  return {
    ambiguity: `This list has ${holds}, so its columns could count from 0 or from 1. Write the board as a grid.`,
    readings: bothBases(columns),
  };
}

function bothBases(columns: readonly (number | null)[]): Readings['readings'] {
  return [0, 1].map((base) => {
    const offBoard = base === 0 ? columns.length : 0;
    const empty = columns.includes(offBoard) ? `, with ${offBoard} for an empty row` : '';
    return { label: `Columns counted from ${base}${empty}`, position: positionOfColumns(columns, base) };
  });
}

/** An entry that is no column leaves its row empty. */
export function positionOfColumns(columns: readonly (number | null)[], base: number): Position {
  const size = columns.length;
  const squares = columns.map((entry, row) => ({ row, col: (entry ?? -1) - base }));
  return { size, queens: squares.filter(({ col }) => col >= 0 && col < size), blocked: [] };
}
