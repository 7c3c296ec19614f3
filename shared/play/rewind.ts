import { crossedPosition } from '../board/attempt';
import type { Position } from '../board/position';
import { settle, type Undecided, type SearchResult } from '../solver/check/undecided';
import { attemptWith, HOLDINGS, replay, squaresOf, type Holding, type Move } from './move';

/**
 * How many of the moves to keep for the latest board that can still be completed, crosses and all.
 *
 * Along a run of moves that only fill empty squares, a dead end stays one. So a run's first board speaks for all of
 * it, and halving finds where it went wrong: a hundred crosses on a hard board take seven searches, not a hundred.
 */
export function lastCompletable(
  puzzle: Position,
  moves: readonly Move[],
  results: readonly SearchResult[] = [],
): number | Undecided {
  const inverses = inversesOf(moves);
  let marks = replay(moves);
  let known = results;
  for (let end = moves.length; end > 0;) {
    let start = end;
    while (start > 0 && onlyEmpties(inverses[start - 1])) start--;

    let [good, bad] = [start - 1, end + 1];
    for (let cursor = start; bad - good > 1; cursor = (good + bad) >> 1) {
      const position = crossedPosition(
        attemptWith(puzzle, replay(inverses.slice(cursor, end).reverse(), marks)),
      );
      const completion = settle(position, known);
      if (completion.status === 'undecided') return completion;
      if (completion.status === 'completable') good = cursor;
      else [bad, known] = [cursor, [{ position, solution: undefined }, ...results]];
    }
    if (good >= start || start === 0) return Math.max(good, 0);
    marks = replay(inverses.slice(start - 1, end).reverse(), marks);
    end = start - 1;
  }
  return 0;
}

/** For each move, the one that takes it back. */
function inversesOf(moves: readonly Move[]): Move[] {
  const held = new Map<number, Holding>();
  return moves.map((move) => {
    const inverse: Move = {};
    for (const index of squaresOf(move)) (inverse[held.get(index) ?? 'empty'] ??= []).push(index);
    for (const holding of HOLDINGS) for (const index of move[holding] ?? []) held.set(index, holding);
    return inverse;
  });
}

function onlyEmpties(move: Move): boolean {
  return squaresOf(move).length === (move.empty?.length ?? 0);
}
