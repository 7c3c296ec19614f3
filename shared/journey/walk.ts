import { freshAttempt, type Attempt } from '../board/attempt';
import type { Position } from '../board/position';
import type { MoveHint } from '../deduce/evidence';
import { findHint } from '../hint/hint';

export interface Stride {
  /** The board that the hint was given for. */
  readonly attempt: Attempt;
  readonly hint: MoveHint;
}

/** A puzzle as it unfolds for a player who follows every hint. */
export function walkThrough(puzzle: Position): Stride[] {
  const strides: Stride[] = [];
  for (let attempt = freshAttempt(puzzle); ;) {
    const hint = findHint(attempt);
    if (!('action' in hint)) return strides;
    strides.push({ attempt, hint });
    const pieces = hint.action === 'cross' ? 'crosses' : 'queens';
    attempt = { ...attempt, [pieces]: [...attempt[pieces], ...hint.squares] };
  }
}
