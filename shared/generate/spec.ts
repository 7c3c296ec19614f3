import { offersFor } from '../design/offers';
import { clamp } from '../range';
import type { PuzzleRequest } from './generate';
import { levelsFor, sizesFor } from '../deduce/level';

/** What sort of puzzle is wanted. */
export type PuzzleSpec = Pick<PuzzleRequest, 'kind' | 'size' | 'level' | 'design'>;

/** The nearest that is on offer: a kind has its sizes, and a small size lacks the hardest levels. Not all have designs. */
export function nearestSpec({ kind, size: wanted, level, design }: PuzzleSpec): PuzzleSpec {
  const { least, most } = sizesFor(kind);
  const size = clamp(wanted, least, most);
  const levels = levelsFor(kind, size);
  const plain = { kind, size, level: levels.includes(level) ? level : levels[levels.length - 1] };
  return design && offersFor({ ...plain, design }).length > 0 ? { ...plain, design } : plain;
}
