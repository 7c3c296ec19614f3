import { crossedPosition, positionOf, type Attempt } from '@shared/board/attempt';
import type { Position } from '@shared/board/position';
import type { Move } from '@shared/play/move';
import { lastCompletable } from '@shared/play/rewind';
import type { Hint } from '@shared/deduce/evidence';
import { findHint } from '@shared/hint/hint';
import type { CheckReport } from '@shared/requests/play';
import { check } from '@shared/solver/check/check';
import { quickCount } from '@shared/solver/count/count';
import { isUndecided, type Undecided, type SearchResult } from '@shared/solver/check/undecided';
import { quickNumber } from '@shared/solver/list/numbering';

/** These jobs end within a moment, undecided if need be, and are then asked again with more results. */
type Informed<Input> = Input & { readonly results: readonly SearchResult[] };

export const playJobs = {
  checkReport({ attempt, results }: Informed<{ attempt: Attempt }>): CheckReport | Undecided {
    const verdict = check(attempt, results);
    if (isUndecided(verdict)) return verdict;
    const ways = verdict.status === 'completable' ? quickCount(positionOf(attempt)) : undefined;
    if (ways === undefined || attempt.crosses.length === 0) return { verdict, ways };
    return { verdict, ways, uncrossedWays: quickCount(crossedPosition(attempt)) };
  },
  hint({ attempt, results }: Informed<{ attempt: Attempt }>): Hint | Undecided {
    const verdict = check(attempt, results);
    return isUndecided(verdict) ? verdict : findHint(attempt, verdict);
  },
  lastCompletable: (history: Informed<{ puzzle: Position; moves: readonly Move[] }>): number | Undecided =>
    lastCompletable(history.puzzle, history.moves, history.results),
  numberWin: quickNumber,
};
