import type { Position } from '@shared/board/position';
import { countDistinct } from '@shared/solver/distinct';
import { estimate, type Estimate } from '@shared/solver/estimate';
import { planOf, type Plan } from '@shared/solver/plan';
import { countShare, type Cursor, type Share } from '../share';

let planned: { key: string; plan: Plan } | undefined;

/** A worker gets many slices of one count or heat map in a row, and plans it once. */
export function keptPlanOf(position: Position): Plan {
  const key = JSON.stringify(position);
  if (planned?.key !== key) planned = { key, plan: planOf(position) };
  return planned.plan;
}

export const solverJobs = {
  countShare({ position, cursor, ms }: { position: Position; cursor: Cursor; ms: number }): Share {
    return countShare(keptPlanOf(position), cursor, ms);
  },
  countDistinct: ({ size, total }: { size: number; total: bigint }): bigint => countDistinct(size, total),
  estimate: (position: Position): Estimate => estimate(position),
};
