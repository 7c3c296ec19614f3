import type { Pieces } from '../board/attempt';
import type { Verdict } from '../solver/check/check';

/** The queens and crosses that a verdict says must go. */
export function culpritsOf(verdict: Verdict): Pieces {
  return {
    queens: 'lift' in verdict ? verdict.lift : [],
    crosses: 'wrongCrosses' in verdict ? verdict.wrongCrosses : [],
  };
}
