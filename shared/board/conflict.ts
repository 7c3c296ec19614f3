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

export function countPairs(conflicts: readonly Conflict[]): number {
  return conflicts.reduce((pairs, { queens }) => pairs + (queens.length * (queens.length - 1)) / 2, 0);
}

/** A test for whether a square shares a zone with any of the queens. */
export function attackedBy(rules: Rules, queens: readonly Square[]): (square: Square) => boolean {
  const taken = new Set(queens.flatMap((queen) => zonesThrough(rules, queen).map(zoneKey)));
  return (square) => zonesThrough(rules, square).some((zone) => taken.has(zoneKey(zone)));
}

export function isSolved(position: Placed): boolean {
  return position.queens.length === position.size && findConflicts(position).length === 0;
}
