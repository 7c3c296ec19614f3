import type { Attempt } from '../board/attempt';
import type { Position } from '../board/position';
import { squareAt, squareIndex, type Square } from '../board/square';

/**
 * A `shown` queen was put there by Show a solution: she is a queen like any other, but wins nothing.
 * A `pencil` queen is only the player's supposition.
 */
export const HOLDINGS = ['empty', 'cross', 'queen', 'shown', 'pencil'] as const;

/** What the player can leave on a square. */
export type Holding = (typeof HOLDINGS)[number];

/** What some squares now hold, by `squareIndex`. */
export type Move = Partial<Record<Holding, number[]>>;

/** The player's queens and crosses by `squareIndex`, oldest first. */
export type Marks = ReadonlyMap<number, Exclude<Holding, 'empty'>>;

export const NO_MARKS: Marks = new Map();

/** A move before it is packed for keeping. */
export type Changes = Partial<Record<Holding, readonly Square[]>>;

export function moveOf(changes: Changes, size: number): Move {
  const indices = (squares: readonly Square[]): number[] =>
    squares.map((square) => squareIndex(square, size));
  return Object.fromEntries(Object.entries(changes).map(([holding, squares]) => [holding, indices(squares)]));
}

export function squaresOf(move: Move): number[] {
  return HOLDINGS.flatMap((holding) => move[holding] ?? []);
}

export function replay(moves: readonly Move[], start = NO_MARKS): Marks {
  const marks = new Map(start);
  for (const move of moves) {
    for (const holding of HOLDINGS) {
      for (const index of move[holding] ?? []) {
        marks.delete(index);
        if (holding !== 'empty') marks.set(index, holding);
      }
    }
  }
  return marks;
}

/** The smallest move that turns one board into another, with its pencil queens in their order. */
export function moveBetween(from: Marks, to: Marks): Move {
  const move: Move = {};
  for (const index of from.keys()) if (!to.has(index)) (move.empty ??= []).push(index);
  for (const [index, mark] of to) if (from.get(index) !== mark) (move[mark] ??= []).push(index);
  const pencil = [...to.keys()].filter((index) => to.get(index) === 'pencil');
  const staying = [...from.keys()].filter(
    (index) => from.get(index) === 'pencil' && to.get(index) === 'pencil',
  );
  const inOrder = pencil.findIndex((index, at) => index !== staying[at]);
  if (inOrder >= 0) move.pencil = pencil.slice(inOrder);
  return move;
}

export function attemptWith(puzzle: Position, marks: Marks): Attempt {
  const { size } = puzzle;
  return {
    puzzle,
    queens: squaresHolding(marks, size, 'queen', 'shown'),
    crosses: squaresHolding(marks, size, 'cross'),
  };
}

/** Oldest first. */
export function squaresHolding(marks: Marks, size: number, ...holdings: Holding[]): Square[] {
  const squares = [];
  for (const [index, mark] of marks) if (holdings.includes(mark)) squares.push(squareAt(index, size));
  return squares;
}

/** Given queens and blocked squares, which no move changes. */
export function fixedSquares({ size, queens, blocked }: Position): Set<number> {
  return new Set([...queens, ...blocked].map((square) => squareIndex(square, size)));
}
