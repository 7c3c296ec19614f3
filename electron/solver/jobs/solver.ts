import type { Position } from '@shared/board/position';
import { countUnits } from '@shared/solver/count';
import { countDistinct } from '@shared/solver/distinct';
import { estimate, type Estimate } from '@shared/solver/estimate';
import { planOf, type Plan } from '@shared/solver/plan';
import type { Tally } from '@shared/solver/tally';

/** A worker gets many slices of one count in a row, and plans it once. */
let planned: { key: string; plan: Plan } | undefined;

export const solverJobs = {
  /** Also tells how many units the whole count has. */
  countUnits({ position, from, to }: { position: Position; from: number; to: number }): [Tally, number] {
    const key = JSON.stringify(position);
    if (planned?.key !== key) planned = { key, plan: planOf(position) };
    return [countUnits(planned.plan, from, to), planned.plan.length];
  },
  countDistinct: ({ size, total }: { size: number; total: bigint }): bigint => countDistinct(size, total),
  estimate: (position: Position): Estimate => estimate(position),
};
