import type { Solution } from '@shared/board/position';
import { familyOf } from '@shared/board/symmetry';

/** This size has 92 families. The next has 341, and nobody would collect them all. */
export const MOST_COLLECTIBLE_SIZE = 10;

/** The solutions of one size that the player has found unaided. */
export class Collection {
  readonly solutions: ReadonlySet<string>;
  /** Each by its first member. */
  readonly families: ReadonlySet<string>;

  constructor(found: readonly Solution[]) {
    this.solutions = new Set(found.map(String));
    this.families = new Set(found.map((solution) => String(familyOf(solution)[0])));
  }

  /** In a list of `distinct` solutions, each stands for its whole family. */
  has(solution: Solution, distinct = false): boolean {
    return (distinct ? this.families : this.solutions).has(String(solution));
  }
}
