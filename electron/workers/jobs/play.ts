import { crossedPosition, positionOf, type Attempt } from '@shared/board/attempt';
import type { Position } from '@shared/board/position';
import type { Move } from '@shared/game/move';
import { lastCompletable } from '@shared/game/rewind';
import type { CheckReport } from '@shared/requests/play';
import { check } from '@shared/solver/check';
import { quickCount } from '@shared/solver/count';
import { quickNumber } from '@shared/solver/numbering';

export const playJobs = {
  checkReport(attempt: Attempt): CheckReport {
    const verdict = check(attempt);
    const ways = verdict.status === 'completable' ? quickCount(positionOf(attempt)) : undefined;
    if (ways === undefined || attempt.crosses.length === 0) return { verdict, ways };
    return { verdict, ways, uncrossedWays: quickCount(crossedPosition(attempt)) };
  },
  lastCompletable({ puzzle, moves }: { puzzle: Position; moves: readonly Move[] }): number {
    return lastCompletable(puzzle, moves);
  },
  numberWin: quickNumber,
};
