import type { Position } from '../board/position';
import { makeId } from './id';

/** Whatever the order of its squares and the letters of its regions. */
export function samePuzzle(one: Position, other: Position): boolean {
  return one.size === other.size && makeId(one) === makeId(other);
}
