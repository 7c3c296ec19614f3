import type { Position } from '../../../board/position';
import { range } from '../../../range';
import { plural } from '../../../words';
import { BASES, certain, choice, type FoundBoard, type BoardReading } from '../../reading';
import { checkSize, Misread, quote } from '../misread';
import { NOTHING } from '../text/cells';
import { readPicture } from './picture';

// From each row's column to a board, however the columns were written.

/** Looking an entry up is several times as fast as testing and converting it. */
const COLUMNS = new Map(range(1000).map((col) => [String(col), col]));
COLUMNS.set('-1', -1).set(NOTHING, -1);

/** −1 for a row with no queen, and NaN for what is no column. */
export function columnOf(entry: string): number {
  return COLUMNS.get(entry) ?? (/^0\d$/.test(entry) ? Number(entry) : NaN);
}

/** Whether no two queens attack each other, with the columns counted from 0 or from 1. */
export function isSolution(entries: readonly string[]): boolean {
  const columns = entries.map(columnOf);
  const least = Math.min(...columns);
  if ((least !== 0 && least !== 1) || Math.max(...columns) !== least + columns.length - 1) return false;
  return columns.every((col, row) =>
    columns.every((other, below) => below <= row || (other !== col && Math.abs(other - col) !== below - row)),
  );
}

/**
 * Each row's column, or a 0/1 matrix in one flat run.
 * Accepts: `[0,1,0,0,0,1,1,0,0]`. Refuses: `[1,3,0,9]`.
 */
export function boardOfEntries(entries: readonly string[]): FoundBoard {
  const columns = entries.map(columnOf);
  const odd = entries.at(columns.findIndex(Number.isNaN));
  if (columns.includes(NaN)) {
    const cause = odd ? `${quote(odd)} is not a column` : 'This list has a gap';
    throw new Misread(`${cause}. Write a whole number, or -1 for a row with no queen.`);
  }
  const side = Math.sqrt(columns.length);
  if (side === 1 || !Number.isInteger(side) || columns.some((col) => col !== 0 && col !== 1))
    return boardOfColumns(columns);
  const rows = range(side).map((row) => columns.slice(row * side, (row + 1) * side).join(''));
  const matrix = readPicture('matrix', rows);
  if (side > 2) return matrix;
  const lists = countings(columns).slice(0, columns.includes(0) ? 1 : 2);
  const readings = [...lists, choice('matrix', 'A 2 × 2 board', matrix.readings[0].position)];
  const ambiguity = 'Four digits of 0 and 1 could be a list of columns or a 2 × 2 board.';
  return { form: 'list', ambiguity, readings };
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
  return { form: 'list', ambiguity, readings: countings(columns) };
}

function countings(columns: readonly number[]): BoardReading[] {
  return BASES.map((base) => {
    const offBoard = base === 0 ? columns.length : 0;
    const gaps = columns.includes(offBoard) ? `, with ${offBoard} for an empty row` : '';
    return choice(`from-${base}`, `Columns counted from ${base}${gaps}`, positionOfColumns(columns, base));
  });
}

/** An entry that is no column leaves its row empty. */
export function positionOfColumns(columns: readonly number[], base: number): Position {
  const size = checkSize(columns.length);
  const squares = columns.map((entry, row) => ({ row, col: entry - base }));
  return { size, queens: squares.filter(({ col }) => col >= 0 && col < size), blocked: [] };
}
