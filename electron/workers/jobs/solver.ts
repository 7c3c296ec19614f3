import type { Position } from '@shared/board/position';
import { sumOf } from '@shared/solver/count/count';
import { countDistinct } from '@shared/solver/list/distinct';
import { estimate, type Estimate } from '@shared/solver/count/estimate';
import { heatOf, type Heat } from '@shared/solver/count/tally';
import { partialResults, type PartialResult, type SharedSearch } from '../shared-search';

function searchTogether(search: SharedSearch, report: (result: PartialResult) => void): void {
  for (const result of partialResults(search)) report(result);
}

export const solverJobs = {
  countTogether: searchTogether,
  findTogether: searchTogether,
  quickHeat: (position: Position): Heat => heatOf(position, sumOf(position, true)),
  countDistinct: ({ size, total }: { size: number; total: bigint }): bigint => countDistinct(size, total),
  estimate: (position: Position): Estimate => estimate(position),
};
