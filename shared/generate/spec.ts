import { clamp } from '../range';
import type { PuzzleRequest } from './generate';
import { levelsFor, sizesFor } from '../deduce/level';

/** What sort of puzzle is wanted. */
export type PuzzleSpec = Pick<PuzzleRequest, 'kind' | 'size' | 'level'>;

/** The nearest that is on offer: a kind has its sizes, and a small size lacks the hardest levels. */
export function nearestSpec({ kind, size: wanted, level }: PuzzleSpec): PuzzleSpec {
  const { least, most } = sizesFor(kind);
  const size = clamp(wanted, least, most);
  const levels = levelsFor(kind, size);
  return { kind, size, level: levels.includes(level) ? level : levels[levels.length - 1] };
}
