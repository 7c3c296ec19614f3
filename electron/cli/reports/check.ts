import { findConflicts } from '@shared/board/conflict';
import { solutionOf, type Position, type Solution } from '@shared/board/position';
import type { Square } from '@shared/board/square';
import { recordOf } from '@shared/notation/record';
import { readerOf } from '@shared/hint/words/phrases';
import { completionSentence, conflictSentence, verdictWords } from '@shared/hint/words/verdict';
import type { Verdict } from '@shared/solver/check/check';
import { plural } from '@shared/words';
import type { VerdictWriter } from './verdicts';

const MOST_CONFLICTS_NAMED = 10;

/** A finding starts with the words for its status. */
const STATUS_NAMES: Record<Verdict['status'], string> = {
  solved: 'Solved',
  completable: 'Completable',
  'dead-end': 'Dead end',
  unsolvable: 'Dead end',
  conflict: 'In conflict',
  undecided: 'Undecided',
};

export const checkJson: VerdictWriter = (board, verdict) => [
  JSON.stringify({
    status: verdict.status === 'unsolvable' ? 'dead-end' : verdict.status,
    ...recordOf(board.attempt),
    ...(!board.hasOwnRegions && { regions: undefined }),
    completion: completionOf(verdict, board.position.queens),
  }),
];

function completionOf(verdict: Verdict, queens: readonly Square[]): Solution | null {
  if (verdict.status === 'solved') return solutionOf(queens);
  return verdict.status === 'completable' ? verdict.solution : null;
}

export const checkLines: VerdictWriter = (board, verdict, name) => {
  const [finding, ...details] = describe(verdict, board.position);
  return [name ? `${name}: ${finding}` : finding, ...details.map((detail) => `  ${detail}`)];
};

/** The finding, then any lines of detail. */
function describe(verdict: Verdict, position: Position): string[] {
  const audience = readerOf(position);
  const text =
    verdict.status === 'completable'
      ? completionSentence(verdict.solution, position.queens, audience)
      : verdictWords(verdict, audience).text;
  // Queens in one row are named once, though they may share a region too.
  const conflicts = findConflicts(position).filter(
    ({ zone, queens }) => zone.kind !== 'region' || queens.some(({ row }) => row !== queens[0].row),
  );
  const unnamed = conflicts.length - MOST_CONFLICTS_NAMED;
  return [
    `${STATUS_NAMES[verdict.status]}. ${text}`,
    ...conflicts.slice(0, MOST_CONFLICTS_NAMED).map((conflict) => conflictSentence(conflict, audience)),
    ...(unnamed > 0 ? [`… and ${plural(unnamed, 'more conflict')}.`] : []),
  ];
}
