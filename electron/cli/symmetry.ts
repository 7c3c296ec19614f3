import type { Position } from '@shared/board/position';
import { countSymmetric } from '@shared/solver/count/symmetric';
import type { Turn } from '@shared/solver/count/turn';
import { BadInput } from './bad-input';

/** With this many queens to place, or with a quarter turn, counting takes less time than starting workers would. */
const SMALL_ROWS = 22;

export function checkSymmetry({ regions }: Position, turn?: Turn): void {
  if (turn && regions) throw new BadInput('--symmetry needs a Classic board, but this one has regions.');
}

/** The number of solutions that the turn leaves unchanged, or of their families. */
export async function countTurned(
  position: Position,
  turn: Turn,
  { distinct, threads = Infinity }: { distinct?: boolean; threads?: number },
): Promise<bigint> {
  checkSymmetry(position, turn);
  const total =
    turn === 'quarter' || position.size - position.queens.length <= SMALL_ROWS
      ? countSymmetric(position, turn)
      : (await (await import('./long-count')).longCount(position, false, threads, turn)).total;
  if (!distinct || position.size === 1) return total;
  // A family has two members if a quarter turn leaves them unchanged, and four if only a half turn does.
  return (total + countSymmetric(position, 'quarter')) / 4n;
}
