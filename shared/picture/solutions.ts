import type { Attempt } from '../board/attempt';
import type { Position } from '../board/position';
import { findSolutions } from '../solver/search/completion';

export type SolutionCount = 'none' | 'one' | 'many' | 'undecided';

export function solutionCount(puzzle: Position): SolutionCount {
  const { solutions, decided } = findSolutions(puzzle, 2);
  return decided ? (['none', 'one', 'many'] as const)[solutions.length] : 'undecided';
}

/** A picture does not say how queens attack. It is No touching, unless only whole diagonals leave one solution. */
export function withLikelyKind(attempt: Attempt): Attempt {
  const { regions } = attempt.puzzle;
  if (!regions || solutionCount(attempt.puzzle) === 'one') return attempt;
  const puzzle: Position = { ...attempt.puzzle, regions: { ...regions, kind: 'regions' } };
  return solutionCount(puzzle) === 'one' ? { ...attempt, puzzle } : attempt;
}
