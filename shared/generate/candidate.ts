import type { Position, Solution } from '../board/position';
import { deduce, essential, type Rung } from '../deduce/deduce';
import type { Worksheet } from '../deduce/worksheet';
import { shuffled, type Random } from './random';

// What all ways of making a puzzle share. Each starts with only a solution's squares open, and opens more.

/** A board that has one solution and meets the goal, and is yet to be graded. */
export interface Candidate {
  readonly position: Position;
  readonly solution: Solution;
}

/** Squares that must hold a queen. */
export interface Area {
  readonly squares: readonly number[];
  /** A painted region holds only one, but an unpainted piece may hold more. */
  readonly onlyOne: boolean;
}

/** The squares of a random solution with a queen in every area, in reading order. Each queen tried is taken from `placings`. */
export function drawQueens(
  sheet: Worksheet,
  random: Random,
  areas: readonly Area[] = [],
  placings = { left: Infinity },
): number[] | undefined {
  if (areas.length > sheet.queensLeft) return undefined;
  if (sheet.queensLeft === 0) return [];
  const tightest = areas
    .map(({ squares }) => squares.filter((square) => sheet.isOpen(square)))
    .reduce(
      (least, open) => (open.length < least.length ? open : least),
      sheet.openIn(sheet.counts.indexOf(Math.min(...sheet.counts))),
    );
  for (const queen of shuffled(tightest, random)) {
    if (placings.left === 0) break;
    placings.left--;
    const next = sheet.copy();
    next.place(queen);
    const met = areas.find(({ squares }) => squares.includes(queen));
    if (met?.onlyOne) for (const square of met.squares) if (next.isOpen(square)) next.close(square);
    const unmet = areas.filter((area) => area !== met);
    const rest = drawQueens(next, random, unmet, placings);
    if (rest) return [queen, ...rest].sort((a, b) => a - b);
  }
  return undefined;
}

/**
 * For a sheet that the rungs can solve: gives a function that opens squares on it, unless the rungs could then no
 * longer solve it, and says whether it did.
 */
export function opener(sheet: Worksheet, rungs: readonly Rung[]): (squares: readonly number[]) => boolean {
  const trial = sheet.copy();
  const needed = essential(rungs);
  return (squares) => {
    for (const square of squares) sheet.reopen(square);
    trial.reset(sheet);
    // Once they are ruled out again, the rest is a puzzle already known to work.
    if (deduce(trial, needed, () => !squares.some((square) => trial.isOpen(square)))) return true;
    for (const square of squares) sheet.close(square);
    return false;
  };
}
