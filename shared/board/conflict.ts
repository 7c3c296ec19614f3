import type { Position } from './position';
import { zoneKey, zonesThrough, type Rules, type Zone } from './rules';
import { MAX_SIZE } from './size';
import { readingOrder, squareIndex, type Square } from './square';

/** Two or more queens in one zone, in reading order. A full board has 52,576 pairs but only 186 such zones. */
export interface Conflict {
  readonly zone: Zone;
  readonly queens: readonly Square[];
}

type Placed = Omit<Position, 'blocked'>;

export function findConflicts(position: Placed): Conflict[] {
  const byZone = new Map<number, { zone: Zone; queens: Square[] }>();
  for (const queen of position.queens.toSorted(readingOrder)) {
    for (const zone of zonesThrough(position, queen)) {
      const taken = byZone.get(zoneKey(zone));
      if (taken) taken.queens.push(queen);
      else byZone.set(zoneKey(zone), { zone, queens: [queen] });
    }
  }
  return [...byZone.values()].filter((taken) => taken.queens.length > 1);
}

/** Two queens may share both a lane and a region, and are still one pair. */
export function countPairs(conflicts: readonly Conflict[]): number {
  const pairs = new Set<number>();
  for (const { queens } of conflicts) {
    const indices = queens.map((queen) => squareIndex(queen, MAX_SIZE));
    for (const one of indices)
      for (const other of indices) if (one < other) pairs.add(one * MAX_SIZE ** 2 + other);
  }
  return pairs.size;
}

/** A test for whether a square shares a zone with any of the queens. */
export function attackedBy(rules: Rules, queens: readonly Square[]): (square: Square) => boolean {
  const taken = new Set(queens.flatMap((queen) => zonesThrough(rules, queen).map(zoneKey)));
  return (square) => zonesThrough(rules, square).some((zone) => taken.has(zoneKey(zone)));
}

export function isSolved(position: Placed): boolean {
  return position.queens.length === position.size && findConflicts(position).length === 0;
}
