import { crossedPosition } from '../board/attempt';
import { findConflicts } from '../board/conflict';
import type { Position } from '../board/position';
import { complete } from '../solver/completion';
import { attemptWith, moveBetween, NO_MARKS, replay, type Marks, type Move } from './move';

/** How many of the moves to keep for the latest board that can still be completed, crosses and all. */
export function lastCompletable(puzzle: Position, moves: readonly Move[]): number {
  let marks = NO_MARKS;
  const inverses = moves.map((move) => {
    const before = marks;
    marks = replay([move], before);
    return moveBetween(marks, before);
  });
  for (let cursor = moves.length; cursor > 0; cursor--) {
    if (canComplete(puzzle, marks)) return cursor;
    marks = replay([inverses[cursor - 1]], marks);
  }
  return 0;
}

function canComplete(puzzle: Position, marks: Marks): boolean {
  const position = crossedPosition(attemptWith(puzzle, marks));
  return findConflicts(position).length === 0 && complete(position).status === 'completable';
}
