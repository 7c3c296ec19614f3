import type { Position } from '../../board/position';
import { sizeName } from '../../board/size';
import { onBoard, squareAt, squareIndex } from '../../board/square';
import { Misread, quote } from './misread';

/** What was written where a `[row, column]` pair belongs. */
export interface Pair {
  readonly numbers: unknown;
  readonly line: number;
  /** What the first row and column are called. */
  readonly base: number;
}

export function positionOfPairs(size: number, queens: readonly Pair[], blocked: readonly Pair[]): Position {
  const blockedIndices = new Set(blocked.map((pair) => indexOf(pair, size)));
  const clash = queens.find((pair) => blockedIndices.has(indexOf(pair, size)));
  if (clash)
    throw new Misread(clash.line, `The queen at ${String(clash.numbers)} stands on a blocked square.`);
  const squaresAt = (indices: Set<number>): Position['queens'] =>
    [...indices].sort((a, b) => a - b).map((index) => squareAt(index, size));
  return {
    size,
    queens: squaresAt(new Set(queens.map((pair) => indexOf(pair, size)))),
    blocked: squaresAt(blockedIndices),
  };
}

function indexOf({ numbers, line, base }: Pair, size: number): number {
  if (!Array.isArray(numbers) || numbers.length !== 2 || !numbers.every(Number.isInteger)) {
    throw new Misread(line, 'Each square must be two whole numbers: [row, column].');
  }
  const [row, col] = (numbers as number[]).map((number) => number - base);
  if (onBoard({ row, col }, size)) return squareIndex({ row, col }, size);
  const pair = quote(`[${numbers.join(',')}]`);
  throw new Misread(
    line,
    `${pair} is off the ${sizeName(size)} board, whose rows and columns count from ${base}.`,
  );
}
