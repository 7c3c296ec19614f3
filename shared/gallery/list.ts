import type { Position, Solution } from '../board/position';
import { leadsFamily } from '../solver/list/distinct';
import { listBatches, type ListOptions } from '../solver/list/listing';
import { symmetricBatches } from '../solver/count/symmetric';
import type { Turn } from '../solver/count/turn';

/** A position's solutions, or some of them, in order or backwards. */
export interface List extends Omit<ListOptions, 'after'> {
  readonly position: Position;
  /** Only those that this turn leaves unchanged. For Classic boards. */
  readonly turn?: Turn;
}

/** An empty batch is a chance to pause a long search. */
export type Batches = Iterable<readonly Solution[]>;

/** The list from its start, or from just beyond one of its solutions. */
export function batchesOf({ position, turn, distinct, backwards }: List, after?: Solution): Batches {
  if (!turn) return listBatches(position, { distinct, backwards, after });
  const batches = symmetricBatches(position, turn, { backwards, after });
  return distinct ? familyLeaders(batches) : batches;
}

export function* familyLeaders(batches: Batches): Batches {
  for (const batch of batches) yield batch.filter(leadsFamily);
}
