import type { Attempt } from '../board/attempt';
import { squareName, type Square } from '../board/square';
import { listOf } from '../words';
import { explain } from './explain';
import { findHint } from './hint';

/** Hints for a board that cannot hold crosses: all of them, up to the next move of a queen. */
export interface Advice {
  readonly action: 'place' | 'remove' | 'none';
  readonly squares: readonly Square[];
  /** Each reason, with the steps of its chain indented under it. */
  readonly lines: readonly string[];
}

export function adviceFor({ puzzle, queens }: Omit<Attempt, 'crosses'>): Advice {
  const crosses: Square[] = [];
  const lines: string[] = [];
  for (;;) {
    const hint = findHint({ puzzle, queens, crosses });
    const { why, steps } = explain(hint, puzzle.size);
    lines.push(why, ...steps.map((step) => `  ${step}`));
    if (!('action' in hint)) return { action: 'none', squares: [], lines };
    const { action, squares } = hint;
    if (action === 'cross') {
      crosses.push(...squares);
      continue;
    }
    const names = listOf(squares.map((square) => squareName(square, puzzle.size)));
    return action === 'place'
      ? { action, squares, lines: [...lines, `Place a queen on ${names}.`] }
      : { action: 'remove', squares, lines: [...lines, `Lift ${names}.`] };
  }
}
