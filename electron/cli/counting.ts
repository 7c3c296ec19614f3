import { isEmpty, type Position } from '@shared/board/position';
import { hasLongDiagonals } from '@shared/board/rules';
import { sumOf } from '@shared/solver/count/count';
import { countDistinct } from '@shared/solver/list/distinct';
import { tallyFrom, type Sum, type Tally } from '@shared/solver/count/tally';
import { BadInput } from './bad-input';

export function checkDistinct(position: Position, distinct?: boolean): void {
  if (distinct && !isEmpty(position)) {
    throw new BadInput(
      '--distinct needs an empty board, but this one has queens, blocked squares or regions.',
    );
  }
}

/** Whether counting takes less time than starting workers would. */
export function isSmall(position: Position): boolean {
  // Symmetry saves work, and short diagonals leave far more solutions.
  const mostRows = isEmpty(position) ? 16 : hasLongDiagonals(position) ? 14 : 10;
  return position.size - position.queens.length <= mostRows;
}

export async function countOf(position: Position, threads = Infinity, mapped = false): Promise<Sum> {
  if (isSmall(position)) return sumOf(position, mapped);
  const { longCount } = await import('./long-count');
  return longCount(position, mapped, threads);
}

/** A count that solutions can be numbered by. */
export async function tallyOf(position: Position): Promise<Tally> {
  return tallyFrom(position, await countOf(position, Infinity, true));
}

export function totalOf({ size }: Position, { total }: { total: bigint }, distinct?: boolean): bigint {
  return distinct ? countDistinct(size, total) : total;
}
