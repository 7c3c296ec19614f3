import type { Attempt } from '../board/attempt';
import type { Position } from '../board/position';
import { attemptWith, NO_MARKS, replay, type Marks, type Move } from '../play/move';
import type { SavedGame } from '../play/saved-game';
import { statusOf } from '../play/win';

/** Each change of the board, from the bare puzzle to the win. A `step` is the board after that many of them. */
export interface Solve {
  readonly puzzle: Position;
  readonly moves: readonly Move[];
  /** The clock at each step, so one more than there are moves. A game from before timelines has none. */
  readonly times?: readonly number[];
}

export function solveOf({ puzzle, timeline, moves }: SavedGame): Solve {
  if (timeline.moves.length > 0) {
    const timed = timeline.times.length === timeline.moves.length;
    return { puzzle, moves: timeline.moves, times: timed ? [0, ...timeline.times] : undefined };
  }
  let marks = NO_MARKS;
  const winning = moves.findIndex(
    (move) => statusOf({ puzzle, marks: (marks = replay([move], marks)) }) === 'solved',
  );
  return { puzzle, moves: winning < 0 ? moves : moves.slice(0, winning + 1) };
}

export function marksAt({ moves }: Solve, step: number): Marks {
  return replay(moves.slice(0, step));
}

export function attemptAt(solve: Solve, step: number): Attempt {
  return attemptWith(solve.puzzle, marksAt(solve, step));
}

/** How long the board stood at each step, the longest first. */
export function thinksOf({ times = [] }: Solve): { step: number; ms: number }[] {
  return times
    .slice(1)
    .map((time, step) => ({ step, ms: time - times[step] }))
    .sort((a, b) => b.ms - a.ms);
}

/** The queens of the last board, by `squareIndex`, in the order of the steps at which they came to stay. */
export function arrivalsOf(solve: Solve): { index: number; step: number }[] {
  const arrivals = new Map<number, number>();
  for (const [at, { queen = [], empty = [], cross = [], pencil = [] }] of solve.moves.entries()) {
    // Show a solution and its Undo leave a right queen where she stood.
    for (const index of [...empty, ...cross, ...pencil]) arrivals.delete(index);
    for (const index of queen) if (!arrivals.has(index)) arrivals.set(index, at + 1);
  }
  return [...arrivals].map(([index, step]) => ({ index, step }));
}
