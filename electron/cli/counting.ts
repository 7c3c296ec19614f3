import { isEmpty, type Position } from '@shared/board/position';
import { hasLongDiagonals } from '@shared/board/rules';
import type { List } from '@shared/gallery/list';
import { sumOf } from '@shared/solver/count/count';
import { countSymmetric } from '@shared/solver/count/symmetric';
import type { Sum } from '@shared/solver/count/tally';
import { countDistinct } from '@shared/solver/list/distinct';
import { BadInput } from './bad-input';

/** With this many queens to place, a half turn's solutions are counted sooner than workers would start. */
const SMALL_TURNED_ROWS = 22;

export function checkList({ position, distinct, turn }: List): void {
  if (distinct && !isEmpty(position)) {
    throw new BadInput(
      '--distinct needs an empty board, but this one has queens, blocked squares or regions.',
    );
  }
  if (turn && position.regions)
    throw new BadInput('--symmetry needs a Classic board, but this one has regions.');
}

/** Whether counting takes less time than starting workers would. */
export function isSmall(position: Position): boolean {
  // Symmetry saves work, and short diagonals leave far more solutions.
  const mostRows = isEmpty(position) ? 16 : hasLongDiagonals(position) ? 14 : 10;
  return position.size - position.queens.length <= mostRows;
}

export async function countOf(position: Position, mapped: boolean, threads = Infinity): Promise<Sum> {
  if (isSmall(position)) return sumOf(position, mapped);
  return (await import('./long-count')).longCount(position, mapped, threads);
}

export async function listLength({ position, distinct, turn }: List, threads = Infinity): Promise<bigint> {
  if (!turn) {
    const { total } = await countOf(position, false, threads);
    return distinct ? countDistinct(position.size, total) : total;
  }
  const total =
    turn === 'quarter' || position.size - position.queens.length <= SMALL_TURNED_ROWS
      ? countSymmetric(position, turn)
      : (await (await import('./long-count')).longCount(position, false, threads, turn)).total;
  if (!distinct || position.size === 1) return total;
  // A family has two members if a quarter turn leaves them unchanged, and four if only a half turn does.
  return (total + countSymmetric(position, 'quarter')) / 4n;
}
