import type { SolutionTally } from '../generate/assess';
import { plural } from '../words';

/** A puzzle that people play has one solution, which makes that the best check of a reading. */
export function pictureDoubt({ count, exact }: SolutionTally): string | undefined {
  if (count < 2 && !exact) return 'The search could not tell whether this board has just one solution.';
  if (count === 1) return undefined;
  const solutions = count === 0 ? 'no solution' : `${exact ? '' : 'at least '}${plural(count, 'solution')}`;
  return `This board has ${solutions}, so a square may have been misread, or part of the board cut off.`;
}
