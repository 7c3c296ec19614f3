import type { Pieces } from '../board/attempt';
import type { House, Zone } from '../board/rules';
import type { Square } from '../board/square';
import type { Chain } from './chain';
import type { PatternTechnique, Technique } from './technique';

// What a hint knows, before it is put into words or drawn. A square is open unless it is blocked, crossed out or
// attacked.

export interface Pattern {
  readonly technique: PatternTechnique;
  /** Those whose queens it is about. */
  readonly houses: readonly House[];
  /** The open squares of each. */
  readonly open: readonly (readonly Square[])[];
  /** For Confined, Two into two and Three into three: the zones that hold all of those squares. */
  readonly covers: readonly Zone[];
  /** For Linked pairs: the queens of each way to fill both houses. */
  readonly ways: readonly (readonly Square[])[];
  /** The squares that it rules out. */
  readonly crosses: readonly Square[];
}

/** What Do it does, to each of some squares. */
interface Proposal<Action> {
  readonly action: Action;
  readonly squares: readonly Square[];
}

interface Placing extends Proposal<'place'> {
  readonly house: House;
}

interface Removal extends Proposal<'remove'> {
  /** The same squares, by what stands on them. */
  readonly culprits: Pieces;
  /** False where the puzzle has no known solution, so that removing them only ends the conflicts. */
  readonly completable: boolean;
  /** The culprit that the evidence is about. */
  readonly focus: Square;
}

/** One step, with a move to make. */
export type MoveHint =
  | (Placing & { readonly kind: 'last-square' })
  | (Proposal<'cross'> & { readonly kind: 'pattern'; readonly pattern: Pattern })
  | (Proposal<'cross'> & { readonly kind: 'what-if'; readonly house: House; readonly chain: Chain })
  /** The house's queen is a choice. `solutions` of those that fit the board pass through the square. */
  | (Placing & { readonly kind: 'suggestion'; readonly solutions?: number })
  /** Reasoning is stuck, and the square comes from a solution: the `only` one, if that is proved. */
  | (Placing & { readonly kind: 'search'; readonly only: boolean })
  | (Removal & { readonly kind: 'conflict'; readonly rival: Square; readonly zone: Zone })
  /** A pattern or a chain, if there is one, rules out the focus on the board **without the culprits**. */
  | (Removal & { readonly kind: 'dead-end'; readonly pattern?: Pattern; readonly chain?: Chain })
  /** The crosses rule out every solution. A chain, if there is one, gets stuck on the board as it stands. */
  | (Removal & { readonly kind: 'wrong-crosses'; readonly chain?: Chain });

export type Hint = MoveHint | { readonly kind: 'solved' | 'no-solution' | 'undecided' };

/** The first press says where to look, and the second why. The third makes the move. */
export type HintStage = 'where' | 'why';

export function patternOf(hint: Hint): Pattern | undefined {
  return 'pattern' in hint ? hint.pattern : undefined;
}

export function chainOf(hint: Hint): Chain | undefined {
  return 'chain' in hint ? hint.chain : undefined;
}

export function techniqueOf(hint: Hint): Technique | undefined {
  if (hint.kind === 'last-square') return 'last-square';
  return patternOf(hint)?.technique ?? (chainOf(hint)?.supposed && 'what-if');
}

/** The pieces that the hint's reasoning takes as gone. */
export function takenAsGone(hint: Hint): Pieces {
  return hint.kind === 'dead-end' && techniqueOf(hint) ? hint.culprits : { queens: [], crosses: [] };
}
