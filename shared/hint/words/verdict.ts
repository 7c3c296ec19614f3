import type { Conflict } from '../../board/conflict';
import { queensOf, type Solution } from '../../board/position';
import { hasSquare, type Square } from '../../board/square';
import type { Verdict } from '../../solver/check/check';
import { groupDigits, plural } from '../../words';
import { culpritsOf } from '../culprits';
import { NO_SOLUTION, remedyLabel, remedySentence, squaresName, UNDECIDED, type Audience } from './phrases';

export interface VerdictWords {
  readonly title: string;
  readonly text: string;
  /** The label of the button that removes the culprits. */
  readonly remedy?: string;
}

/** The ways to complete the queens, and how many of those put none on a cross, where they have been counted. */
interface Ways {
  readonly ways?: bigint;
  readonly uncrossedWays?: bigint;
}

export function verdictWords(verdict: Verdict, audience: Audience, ways: Ways = {}): VerdictWords {
  const culprits = culpritsOf(verdict);
  const withRemedy = (title: string, fault: string, completable: boolean): VerdictWords => {
    const sentences = [fault, remedySentence(audience, culprits, completable)];
    if ('fewest' in verdict && verdict.fewest && culprits.queens.length > 1) {
      sentences.push('Removing fewer queens will not do.');
    }
    return { title, text: sentences.join(' '), remedy: remedyLabel(culprits) };
  };

  switch (verdict.status) {
    case 'solved':
      return {
        title: 'Solved',
        text: `The ${audience.names.board} board has all its queens, and no conflicts.`,
      };
    case 'undecided':
      return { title: 'Undecided', text: UNDECIDED };
    case 'unsolvable':
      return { title: 'No solution', text: NO_SOLUTION };
    case 'completable':
      return culprits.crosses.length > 0
        ? withRemedy('Your crosses rule out every solution', 'Your queens are fine.', true)
        : { title: 'On track', text: onTrackSentence(ways) };
    case 'dead-end':
      return withRemedy('Dead end', 'No solution keeps all your queens.', true);
    case 'conflict':
      return culprits.queens.length > 0
        ? withRemedy('In conflict', 'Some queens attack each other.', verdict.solution !== undefined)
        : { title: 'In conflict', text: 'The given queens attack each other, so there is no solution.' };
  }
}

function onTrackSentence({ ways, uncrossedWays }: Ways): string {
  if (ways === undefined) return 'This board can be completed.';
  if (uncrossedWays === undefined || uncrossedWays === ways)
    return `This board can be completed in ${plural(ways, 'way')}.`;
  return `This board can be completed in ${plural(ways, 'way')}, ${groupDigits(uncrossedWays)} of them clear of your crosses.`;
}

/** Gives the answer away, so only the command says it. */
export function completionSentence(
  solution: Solution,
  queens: readonly Square[],
  audience: Audience,
): string {
  const missing = queensOf(solution).filter((queen) => !hasSquare(queens, queen));
  return `One way is to add ${squaresName(audience, missing)}.`;
}

export function conflictSentence({ queens, zone }: Conflict, audience: Audience): string {
  return `${squaresName(audience, queens)} share ${audience.names.zone(zone)}.`;
}
