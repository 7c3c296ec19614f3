import type { Position } from '../../../board/position';
import type { Square } from '../../../board/square';
import { range } from '../../../range';
import { BASES, certain, type FoundBoard, type BoardReading } from '../../reading';
import { checkSize, Misread } from '../misread';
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
    throw new Misread(odd ? ['not-a-column', odd] : ['gap-in-list']);
  }
  const side = Math.sqrt(columns.length);
  if (side === 1 || !Number.isInteger(side) || columns.some((col) => col !== 0 && col !== 1))
    return boardOfColumns(columns);
  const rows = range(side).map((row) => columns.slice(row * side, (row + 1) * side).join(''));
  const matrix = readSymbolRows('matrix', rows);
  if (side > 2) return matrix;
  const lists = countings(columns).slice(0, columns.includes(0) ? 1 : 2);
  const readings = [...lists, { ...matrix.readings[0], choice: 'matrix' as const }];
  return { form: 'list', ambiguity: ['list-or-matrix'], readings };
}

function boardOfColumns(columns: readonly number[]): FoundBoard {
  const size = checkSize(columns.length);
  const most = Math.max(...columns);
  const [hasGap, hasZero, hasSize] = [columns.includes(-1), columns.includes(0), most === size];
  if (most > size) throw new Misread(['no-such-column', size, most]);
  if (hasGap && hasSize) throw new Misread(['empty-row-from-1', size]);
  if (hasGap || hasZero !== hasSize) return certain('list', positionOfColumns(columns, hasSize ? 1 : 0));
  const ambiguity = [hasSize ? 'list-with-both-ends' : 'list-with-neither-end', size] as const;
  return { form: 'list', ambiguity, readings: countings(columns) };
}

function countings(columns: readonly number[]): BoardReading[] {
  return BASES.map((base) => ({ choice: `from-${base}`, position: positionOfColumns(columns, base) }));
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
