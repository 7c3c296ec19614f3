import type { Position } from '../board/position';
import { generatePractice } from '../generate/generate';
import type { Technique } from '../deduce/technique';
import type { Refusal } from '../generate/refusal';
import { ok, type Result } from '../result';
import type { Topic } from './guide';
import { whatIfPuzzle } from './what-if';

/** Small enough for a minute or two, and large enough that the technique has room. */
const SIZES: Record<Technique, number> = {
  'last-square': 6,
  confined: 6,
  crossfire: 6,
  'two-into-two': 7,
  'three-into-three': 7,
  'linked-pairs': 7,
  'what-if': 8,
};

/** A small puzzle that needs the technique and nothing harder. */
export function practiceBoard({
  technique,
  kind,
  seed,
}: Topic & { seed: string }): Result<Position, Refusal> {
  const size = SIZES[technique];
  if (technique === 'what-if') return whatIfPuzzle(kind, size, seed);
  const puzzle = generatePractice({ kind, size, technique, seed });
  return puzzle.ok ? ok(puzzle.value.position) : puzzle;
}
