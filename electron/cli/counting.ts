import { isEmpty, type Position } from '@shared/board/position';
import { countSolutions } from '@shared/solver/count';
import { countDistinct } from '@shared/solver/distinct';
import type { Tally } from '@shared/solver/tally';
import { BadInput } from './bad-input';

export function checkDistinct(position: Position, distinct?: boolean): void {
  if (distinct && !isEmpty(position)) {
    throw new BadInput('--distinct needs an empty board, but this one has queens or blocked squares.');
  }
}

/** Whether counting takes less time than starting workers would. */
export function isSmall(position: Position): boolean {
  return position.size - position.queens.length <= (isEmpty(position) ? 16 : 14);
}

export async function tallyOf(position: Position, threads = Infinity): Promise<Tally> {
  if (isSmall(position)) return countSolutions(position);
  const { longCount } = await import('./long-count');
  return longCount(position, threads);
}

export function totalOf({ size }: Position, { total }: Tally, distinct?: boolean): bigint {
  return distinct ? countDistinct(size, total) : total;
}
