import type { Position } from '../../../board/position';
import type { Square } from '../../../board/square';
import { range } from '../../../range';
import { plural } from '../../../words';
import { BASES, certain, choice, type FoundBoard, type BoardReading } from '../../reading';
import { checkSize, Misread, quote } from '../misread';
import { remembered } from '../remembered';
import { NOTHING } from '../text/cells';
import { readSymbolRows } from './symbols';

// From each row's column to a board, however the columns were written.

/** −1 for a row with no queen, and NaN for what is no column. */
export const columnOf = remembered((entry) => {
  if (/^(?:\d\d?|[1-9]\d\d)$/.test(entry)) return Number(entry);
  return entry === '-1' || entry === NOTHING ? -1 : NaN;
});

/** Whether no two queens attack each other, with the columns counted from 0 or from 1. */
export function isSolution(entries: readonly string[]): boolean {
  const size = entries.length;
  const base = entries.includes('0') ? 0 : 1;
  let [columns, left, right] = [0, 0, 0];
  for (const entry of entries) {
    const col = columnOf(entry) - base;
    const queen = 1 << col;
    if (!(col >= 0 && col < size) || (columns | left | right) & queen) return false;
    columns |= queen;
    left = (left | queen) << 1;
    right = (right | queen) >>> 1;
  }
  return true;
}

/**
 * Each row's column, or a 0/1 matrix in one flat run.
 * Accepts: `[0,1,0,0,0,1,1,0,0]`. Refuses: `[1,3,0,9]`.
 */
export function boardOfEntries(entries: readonly string[]): FoundBoard {
  const columns = entries.map(columnOf);
  if (columns.includes(NaN)) {
    const odd = entries.at(columns.findIndex(Number.isNaN));
    const cause = odd ? `${quote(odd)} is not a column` : 'This list has a gap';
    throw new Misread(`${cause}. Write a whole number, or -1 for a row with no queen.`);
  }
  const side = Math.sqrt(columns.length);
  if (side === 1 || !Number.isInteger(side) || columns.some((col) => col !== 0 && col !== 1))
    return boardOfColumns(columns);
  const rows = range(side).map((row) => columns.slice(row * side, (row + 1) * side).join(''));
  const matrix = readSymbolRows('matrix', rows);
  if (side > 2) return matrix;
  const lists = countings(columns).slice(0, columns.includes(0) ? 1 : 2);
  const readings = [...lists, choice('matrix', 'A 2 × 2 board', matrix.readings[0].position)];
  const ambiguity = 'Four digits of 0 and 1 could be a list of columns or a 2 × 2 board.';
  return { form: 'list', ambiguity, readings };
}

function boardOfColumns(columns: readonly number[]): FoundBoard {
  const size = checkSize(columns.length);
  const most = Math.max(...columns);
  const [hasGap, hasZero, hasSize] = [columns.includes(-1), columns.includes(0), most === size];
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
  const queens: Square[] = [];
  for (let row = 0; row < size; row++) {
    const col = columns[row] - base;
    if (col >= 0 && col < size) queens.push({ row, col });
  }
  return { size, queens, blocked: [] };
}
