import type { Conflict } from '@shared/board/conflict';
import { housesThrough, type House, type Rules } from '@shared/board/rules';
import { hasSquare, squareAt, type Square } from '@shared/board/square';
import { moveBetween, type Marks } from '@shared/play/move';
import type { Sound } from '../../ui/sounds';

/** How the board answers a change: one sound, and where it stirs. */
export interface Cue {
  readonly sound: Sound;
  readonly squares: readonly Square[];
  /** The houses that have just been given their queen. */
  readonly finished: readonly House[];
}

interface Outcome {
  readonly conflicts: readonly Conflict[];
  readonly won: boolean;
}

export function cueBetween(before: Marks, after: Marks, rules: Rules, { conflicts, won }: Outcome): Cue {
  const move = moveBetween(before, after);
  const cue = (sound: Sound, indices: number[] = []): Cue => ({
    sound,
    squares: indices.map((index) => squareAt(index, rules.size)),
    finished: [],
  });
  if (won && move.queen) return cue('win', move.queen);
  if (move.queen) {
    const placing = cue('place', move.queen);
    const clashes = conflicts.some(({ queens }) =>
      placing.squares.some((square) => hasSquare(queens, square)),
    );
    if (clashes) return { ...placing, sound: 'conflict' };
    return { ...placing, finished: placing.squares.flatMap((square) => housesThrough(rules, square)) };
  }
  if (move.cross) return cue('cross', move.cross);
  return move.pencil ? cue('pencil', move.pencil) : cue(move.shown ? 'place' : 'remove');
}
