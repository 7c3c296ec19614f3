import { findConflicts } from '@shared/board/conflict';
import { namesOn } from '@shared/board/names';
import { queensOf, solutionOf, type Position, type Solution } from '@shared/board/position';
import { sizeName } from '@shared/board/size';
import { hasSquare, squareName, type Square } from '@shared/board/square';
import { check, type Verdict } from '@shared/solver/check';
import { listOf, plural } from '@shared/words';
import { boardName, type Boards } from './board';
import { pairsOf } from './pairs';

const MOST_CONFLICTS_NAMED = 10;

export function* jsonReport({ boards }: Boards): Generator<string> {
  for (const board of boards) {
    const { size, queens, blocked } = board.position;
    const verdict = check(board.attempt);
    yield JSON.stringify({
      status: verdict.status === 'unsolvable' ? 'dead-end' : verdict.status,
      size,
      queens: pairsOf(queens),
      blocked: pairsOf(blocked),
      completion: completionOf(verdict, queens),
    });
  }
}

function completionOf(verdict: Verdict, queens: readonly Square[]): Solution | null {
  if (verdict.status === 'solved') return solutionOf(queens);
  return verdict.status === 'completable' ? verdict.solution : null;
}

export function* textReport({ total, boards }: Boards): Generator<string> {
  let number = 0;
  for (const board of boards) {
    const [finding, ...details] = describe(check(board.attempt), board.position);
    yield total > 1 ? `${boardName(board, ++number)}: ${finding}` : finding;
    yield* details.map((detail) => `  ${detail}`);
  }
}

/** The finding, then any lines of detail. */
function describe(verdict: Verdict, position: Position): string[] {
  const { size, queens } = position;
  const names = (squares: readonly Square[]): string =>
    listOf(squares.map((square) => squareName(square, size)));
  switch (verdict.status) {
    case 'solved':
      return [`Solved. ${plural(size, 'queen')} on ${sizeName(size)}, with no conflicts.`];
    case 'completable': {
      const missing = queensOf(verdict.solution).filter((queen) => !hasSquare(queens, queen));
      return [`Completable. One way is to add ${names(missing)}.`];
    }
    case 'dead-end':
      return [`Dead end. Lift ${names(verdict.lift)}, and it can be completed.`];
    case 'unsolvable':
      return ['Dead end. This board has no solution.'];
    case 'undecided':
      return ['Undecided. The search reached its limit without finding a solution or ruling one out.'];
    case 'conflict': {
      const conflicts = findConflicts(position);
      const unnamed = conflicts.length - MOST_CONFLICTS_NAMED;
      return [
        verdict.lift.length > 0 ? `In conflict. Lift ${names(verdict.lift)}.` : 'In conflict.',
        ...conflicts
          .slice(0, MOST_CONFLICTS_NAMED)
          .map(
            (conflict) =>
              `${names(conflict.queens)} share ${namesOn(position, 'chess', 'letter').zone(conflict.zone)}.`,
          ),
        ...(unnamed > 0 ? [`… and ${plural(unnamed, 'more shared lane')}.`] : []),
      ];
    }
  }
}
