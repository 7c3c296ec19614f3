import type { Lane } from '../board/lane';
import type { Square } from '../board/square';

// What a hint says and draws. A square is open unless it is blocked, crossed out or attacked.

/** A square that was open until a queen of the chain attacked it. */
interface Attack {
  readonly square: Square;
  readonly by: Square;
}

/** A row or column, and the squares that the chain has closed there. */
export interface Squeeze {
  readonly lane: Lane;
  readonly attacks: readonly Attack[];
}

/** A queen on the last open square of its lane. */
export interface ForcedQueen extends Squeeze {
  readonly square: Square;
}

/** Suppose a queen, place the queens that it forces, and a row or column is left with no open square. */
export interface Chain {
  /** Absent where the player's crosses start the chain. */
  readonly supposed?: Square;
  readonly forced: readonly ForcedQueen[];
  readonly emptied: Squeeze;
}

interface Move<Action> {
  /** The row or column that Where lights. */
  readonly lane: Lane;
  /** What Do it does to each of the squares. */
  readonly action: Action;
  /** Never empty. Only a mistake has more than one, and the evidence is then about the first. */
  readonly squares: readonly Square[];
  readonly chain?: Chain;
}

/** One step, with a move to make. */
export type MoveHint =
  /** The lane has one open square. */
  | (Move<'place'> & { readonly kind: 'forced' })
  /** All but one of the lane's `open` squares can be ruled out, and this is the easiest of them. */
  | (Move<'cross'> & {
      readonly kind: 'elimination';
      readonly open: readonly Square[];
      readonly chain: Chain;
    })
  /** The lane's queen is a choice. `solutions` of those that fit the board pass through the square. */
  | (Move<'place'> & { readonly kind: 'suggestion'; readonly solutions?: number })
  /** The deducer is stuck, and the square comes from a solution: the `only` one, if that is proved. */
  | (Move<'place'> & { readonly kind: 'search'; readonly only: boolean })
  /** Without these queens the board can be completed. The first shares a lane with its `rival`, if any. */
  | (Move<'lift'> & { readonly kind: 'wrong-queens'; readonly rival?: Square })
  /** The search could not decide this board, but without these pieces it can be completed. */
  | (Move<'lift' | 'uncross'> & { readonly kind: 'retreat' })
  /** The crosses rule out every solution, and without these they do not. */
  | (Move<'uncross'> & { readonly kind: 'wrong-crosses' });

export type Hint = MoveHint | { readonly kind: 'solved' | 'no-solution' | 'undecided' };
