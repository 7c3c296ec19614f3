import { LANE_KINDS, laneIndex, laneKey, lanesThrough, type Lane } from './lane';
import type { Position } from './position';
import { readingOrder, type Square } from './square';

/** Two or more queens in one lane, in reading order. A full board has 52,576 pairs but only 186 such lanes. */
export interface Conflict {
  readonly lane: Lane;
  readonly queens: readonly Square[];
}

export function findConflicts(queens: readonly Square[]): Conflict[] {
  const byLane = new Map<number, { lane: Lane; queens: Square[] }>();
  for (const queen of queens.toSorted(readingOrder)) {
    for (const lane of lanesThrough(queen)) {
      const taken = byLane.get(laneKey(lane));
      if (taken) taken.queens.push(queen);
      else byLane.set(laneKey(lane), { lane, queens: [queen] });
    }
  }
  return [...byLane.values()].filter((taken) => taken.queens.length > 1);
}

export function countPairs(conflicts: readonly Conflict[]): number {
  return conflicts.reduce((pairs, { queens }) => pairs + (queens.length * (queens.length - 1)) / 2, 0);
}

/** A test for whether a square shares a lane with any of the queens. */
export function attackedBy(queens: readonly Square[]): (square: Square) => boolean {
  const taken = LANE_KINDS.map((kind) => new Set(queens.map((queen) => laneIndex(kind, queen))));
  return (square) => LANE_KINDS.some((kind, at) => taken[at].has(laneIndex(kind, square)));
}

export function isSolved({ size, queens }: Position): boolean {
  return queens.length === size && findConflicts(queens).length === 0;
}
