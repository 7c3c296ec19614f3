import type { Position } from '@shared/board/position';
import { sumOf } from '@shared/solver/count/count';
import { countDistinct } from '@shared/solver/list/distinct';
import { estimate, type Estimate } from '@shared/solver/count/estimate';
import { heatOf, type Heat } from '@shared/solver/count/tally';
import { takeShares, type Share, type SharedSearch } from '../share';

export const solverJobs = {
  takeShares(search: SharedSearch, report: (share: Share) => void): void {
    for (const share of takeShares(search)) report(share);
  },
  quickHeat: (position: Position): Heat => heatOf(position, sumOf(position, true)),
  countDistinct: ({ size, total }: { size: number; total: bigint }): bigint => countDistinct(size, total),
  estimate: (position: Position): Estimate => estimate(position),
};
