import type { Position, Solution } from '../board/position';
import { deduce, essential, type Rung } from '../deduce/deduce';
import type { Worksheet } from '../deduce/worksheet';
import type { Score } from './goal';
import { shuffled, type Random } from './random';

// What both ways of making a puzzle share. Each starts with only a solution's squares open, and opens more.

/** One try at a puzzle. It has one solution, but may fall short of the goal. */
export interface Candidate {
  readonly position: Position;
  readonly solution: Solution;
  readonly score: Score;
}

/** One way of making puzzles. */
export interface Maker {
  /** Gives nothing for a try that comes to nothing. */
  readonly draw: (tries: number) => Candidate | undefined;
  /** The best of this many is kept, if any of them meets the goal. */
  readonly enoughTries: number;
  readonly mostTries: number;
}

/** The squares of a random solution, in reading order. */
export function drawQueens(sheet: Worksheet, random: Random): number[] | undefined {
  if (sheet.queensLeft === 0) return [];
  const tightest = sheet.counts.indexOf(Math.min(...sheet.counts));
  for (const queen of shuffled(sheet.openIn(tightest), random)) {
    const next = sheet.copy();
    next.place(queen);
    const rest = drawQueens(next, random);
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
