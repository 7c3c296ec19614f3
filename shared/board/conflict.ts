import type { Position } from './position';
import { zoneKey, zonesThrough, type Rules, type Zone } from './rules';
import { readingOrder, type Square } from './square';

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

/** Two queens may share both a lane and a region, and are still one pair. No other two zones can hold the same pair. */
export function countPairs(conflicts: readonly Conflict[]): number {
  const pairsOf = ({ length }: readonly Square[]): number => (length * (length - 1)) / 2;
  let pairs = conflicts.reduce((sum, { queens }) => sum + pairsOf(queens), 0);
  for (const region of conflicts.filter(({ zone }) => zone.kind === 'region')) {
    const inside = new Set(region.queens);
    for (const other of conflicts)
      if (other !== region) pairs -= pairsOf(other.queens.filter((queen) => inside.has(queen)));
  }
  return pairs;
}

/** A test for whether a square shares a zone with any of the queens. */
export function attackedBy(rules: Rules, queens: readonly Square[]): (square: Square) => boolean {
  const taken = new Set(queens.flatMap((queen) => zonesThrough(rules, queen).map(zoneKey)));
  return (square) => zonesThrough(rules, square).some((zone) => taken.has(zoneKey(zone)));
}

export function isSolved(position: Placed): boolean {
  return position.queens.length === position.size && findConflicts(position).length === 0;
}
