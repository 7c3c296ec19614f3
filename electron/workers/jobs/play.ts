import { crossedPosition, positionOf, type Attempt } from '@shared/board/attempt';
import type { Position } from '@shared/board/position';
import type { Move } from '@shared/play/move';
import { lastCompletable } from '@shared/play/rewind';
import type { Hint } from '@shared/deduce/evidence';
import { findHint } from '@shared/hint/hint';
import type { CheckReport } from '@shared/requests/play';
import { check } from '@shared/solver/check/check';
import { quickCount } from '@shared/solver/count/count';
import { isDoubt, type Doubt, type Finding } from '@shared/solver/check/findings';
import { quickNumber } from '@shared/solver/list/numbering';

/** These jobs end within a moment, if need be with a doubt, and are then asked again with more findings. */
type Informed<Input> = Input & { readonly findings: readonly Finding[] };

export const playJobs = {
  checkReport({ attempt, findings }: Informed<{ attempt: Attempt }>): CheckReport | Doubt {
    const verdict = check(attempt, findings);
    if (isDoubt(verdict)) return verdict;
    const ways = verdict.status === 'completable' ? quickCount(positionOf(attempt)) : undefined;
    if (ways === undefined || attempt.crosses.length === 0) return { verdict, ways };
    return { verdict, ways, uncrossedWays: quickCount(crossedPosition(attempt)) };
  },
  hint({ attempt, findings }: Informed<{ attempt: Attempt }>): Hint | Doubt {
    const verdict = check(attempt, findings);
    return isDoubt(verdict) ? verdict : findHint(attempt, verdict);
  },
  lastCompletable({
    puzzle,
    moves,
    findings,
  }: Informed<{ puzzle: Position; moves: readonly Move[] }>): number | Doubt {
    return lastCompletable(puzzle, moves, findings);
  },
  numberWin: quickNumber,
};
