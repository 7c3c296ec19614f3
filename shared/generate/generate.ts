import type { Kind } from '../board/rules';
import { fail, ok, type Result } from '../result';
import { blockPuzzle } from './blocks';
import { gradeOf } from '../deduce/deduce';
import type { Candidate } from './candidate';
import { makeOffer, pickOffer } from './designed';
import { levelGoal, techniqueGoal, type Goal } from './goal';
import { levelsFor, sizesFor, type Level } from '../deduce/level';
import { seededRandom, type Random } from './random';
import type { Refusal } from './refusal';
import { regionPuzzle } from './regions/regions';
import type { Technique } from '../deduce/technique';

export interface PuzzleRequest {
  readonly kind: Kind;
  readonly size: number;
  readonly level: Level;
  /** A design's name, or `ANY_DESIGN`. Without it the puzzle is plain. */
  readonly design?: string;
  /** The same request always gives the same puzzle. */
  readonly seed: string;
}

/** Asks for a puzzle that needs the technique and nothing harder. */
export interface PracticeRequest extends Omit<PuzzleRequest, 'level' | 'design'> {
  readonly technique: Exclude<Technique, 'what-if'>;
}

export interface Puzzle extends Candidate {
  readonly level: Level;
}

/** Smaller boards have no room for the technique, and searching them would take seconds. */
const LEAST_PRACTICE_SIZES: Record<PracticeRequest['technique'], number> = {
  'last-square': 4,
  confined: 4,
  crossfire: 4,
  'two-into-two': 5,
  'three-into-three': 6,
  'linked-pairs': 6,
};

export function generate({ kind, size, level, design, seed }: PuzzleRequest): Result<Puzzle, Refusal> {
  const { least, most } = sizesFor(kind);
  if (!Number.isInteger(size) || size < least || size > most)
    return fail(['size-out-of-range', size, least, most]);
  if (!levelsFor(kind, size).includes(level)) return fail(['too-small-for-level', kind, size, level]);
  const offer = design === undefined ? undefined : pickOffer({ design, kind, size, level }, seed);
  if (design !== undefined && !offer) return fail(['design-not-offered', design, level]);
  const puzzle = offer
    ? graded(makeOffer(offer, seed))
    : plainPuzzle(kind, size, levelGoal(kind, size, level), seededRandom(`${kind} ${size} ${level} ${seed}`));
  return puzzle ? ok(puzzle) : fail(['level-not-found', level]);
}

/** Fails where the kind has no such technique, or the board is too small for it. */
export function generatePractice({ kind, size, technique, seed }: PracticeRequest): Result<Puzzle, Refusal> {
  const [least, most] = [LEAST_PRACTICE_SIZES[technique], sizesFor(kind).most];
  if (size < least || size > most) return fail(['size-out-of-range', size, least, most]);
  const goal = techniqueGoal(kind, size, technique);
  if (goal.hardest.length === 0 && technique !== 'last-square')
    return fail(['technique-not-needed', kind, technique]);
  const puzzle = plainPuzzle(kind, size, goal, seededRandom(`${kind} ${size} ${technique} ${seed}`));
  return puzzle ? ok(puzzle) : fail(['technique-not-found', technique]);
}

/** Both ways count tries, not time, which gives the same puzzle on every machine. */
function plainPuzzle(kind: Kind, size: number, goal: Goal, random: Random): Puzzle | undefined {
  return graded(
    kind === 'classic' ? blockPuzzle(size, goal, random) : regionPuzzle(kind, size, goal, random),
  );
}

function graded(candidate: Candidate | undefined): Puzzle | undefined {
  if (!candidate) return undefined;
  const { position, solution } = candidate;
  const { grade } = gradeOf(position);
  return grade === 'beyond-expert' ? undefined : { position, level: grade, solution };
}
