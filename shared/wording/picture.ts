import { isEmpty, type Position } from '../board/position';
import type { SolutionCount } from '../picture/solutions';

const DOUBTS = {
  none: 'This board has no solution, so a square may have been misread, or part of the board cut off.',
  many: 'This board has several solutions, so a square may have been misread, or part of the board cut off.',
  undecided: 'The search could not tell whether this board has just one solution.',
};

/** A puzzle that people play has one solution, which makes that the best check of a reading. */
export function pictureDoubt(puzzle: Position, count: SolutionCount): string | undefined {
  return count === 'one' || isEmpty(puzzle) ? undefined : DOUBTS[count];
}
