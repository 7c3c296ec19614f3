import type { Position } from '../../board/position';
import { MAX_SIZE, sizeName } from '../../board/size';
import { onBoard, squareAt, squareIndex, type Square } from '../../board/square';
import { certain, type ReadBoard, type Reading, type Readings } from '../reading';
import { checkSize, Misread, quote } from './misread';

// From (row, column) pairs to a position, however the pairs were written.

export type NumberPair = readonly [row: number, col: number];

const UNSIZED = 'These pairs do not show the size of the board. State it first, as in "8x8: (0, 0) (1, 2)".';

/** `base` is what the first row and column are called. */
export function squareOfPair(pair: unknown, size: number, base: number, line: number): Square {
  if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(Number.isInteger))
    throw new Misread(line, 'Each square must be two whole numbers: [row, column].');
  const [row, col] = (pair as number[]).map((number) => number - base);
  if (onBoard({ row, col }, size)) return { row, col };
  const board = `${sizeName(size)} board, whose rows and columns count from ${base}`;
  throw new Misread(line, `${quote(`[${pair.join(',')}]`)} is off the ${board}.`);
}

export function positionOf(size: number, queens: Square[], blocked: Square[], line: number): Position {
  const [taken, closed] = [queens, blocked].map(
    (list) => new Set(list.map((each) => squareIndex(each, size))),
  );
  if ([...taken].some((index) => closed.has(index)))
    throw new Misread(line, 'A queen stands on a blocked square.');
  const inOrder = (indices: Set<number>): Square[] =>
    [...indices].sort((a, b) => a - b).map((index) => squareAt(index, size));
  return { size, queens: inOrder(taken), blocked: inOrder(closed) };
}

/** Pairs that do not say how they count. The size is their number, unless it is stated. */
export function boardOfPairs(pairs: readonly NumberPair[], line: number, statedSize?: number): ReadBoard {
  const size = checkSize(statedSize ?? pairs.length, line);
  const named = new Set<string>();
  const twice = pairs.find((pair) => named.size === named.add(pair.join()).size);
  if (twice) throw new Misread(line, `The square (${twice.join(', ')}) is named twice.`);
  const most = Math.max(...pairs.flat());
  if (statedSize === undefined && (most > size || most < size - 1)) throw new Misread(line, UNSIZED);
  return { form: 'pairs', line, ...readBases(pairs, size, line, statedSize !== undefined) };
}

/** They count from 0 if any is 0, and from 1 if any is n. */
function readBases(pairs: readonly NumberPair[], size: number, line: number, stated: boolean): Readings {
  const counted = (rowBase: number, colBase: number, n = size): Position => {
    const queens = pairs.map(([row, col]) => squareOfPair([row, col - colBase + rowBase], n, rowBase, line));
    return positionOf(n, queens, [], line);
  };
  const [rowBase, colBase] = [0, 1].map((axis) => Number(pairs.every((pair) => pair[axis] > 0)));
  const base = Math.min(rowBase, colBase);
  const reachesSize = pairs.some((pair) => Math.max(...pair) >= size);
  if (reachesSize === (base === 1)) return certain(counted(base, base));

  const from = (first: 0 | 1, n = size, remark = ''): Reading => ({
    choice: { name: `from-${first}`, label: `Counted from ${first}${remark}` },
    position: counted(first, first, n),
  });
  if (base === 1) {
    const ambiguity = `These pairs have neither 0 nor ${size}, so they could count from 0 or from 1.`;
    return { ambiguity, readings: [from(0), from(1)] };
  }
  if (stated || size === MAX_SIZE) return certain(counted(rowBase, colBase));
  if (rowBase === colBase) throw new Misread(line, UNSIZED);
  const label = `Rows counted from ${rowBase}, and columns from ${colBase}`;
  return {
    ambiguity: `These pairs have both 0 and ${size}: rows and columns count differently, or a queen is missing.`,
    readings: [
      { choice: { name: 'mixed', label }, position: counted(rowBase, colBase) },
      from(0, size + 1, ', with a queen missing'),
    ],
  };
}
