import type { Solution } from '../../board/position';
import type { Rows } from '../search/rows';

export const ALGORITHMS = ['scan', 'sets', 'bitmask'] as const;

export type Algorithm = (typeof ALGORITHMS)[number];

export type Action = 'place' | 'reject' | 'backtrack' | 'solution';

/** What a search holds just after a step. The sets are its own, and change as it goes on. */
export type SearchState =
  | { readonly algorithm: 'scan'; readonly compared: number }
  | ({ readonly algorithm: 'sets' } & Readonly<Record<SetName, ReadonlySet<number>>>)
  | ({ readonly algorithm: 'bitmask' } & Readonly<Record<MaskName, number>>);

export type SetName = 'column' | 'diagonal' | 'antiDiagonal';

export type MaskName = 'p' | 'cols' | 'ld' | 'rd' | 'free';

/** A solution's step names the square of its last queen. */
export type Trace = (action: Action, row: number, col: number, state: SearchState) => void;

export interface SearchInput {
  readonly size: number;
  /** For each row, the squares that the starting position leaves open. A given queen's row has only hers. */
  readonly open: Rows;
  /** The column at which each row starts on its first visit, so that a search can resume. */
  readonly resume: Uint8Array;
  /** The array is the search's own: copy it to keep it. */
  readonly found: (solution: Solution) => void;
  /** Without one, the arguments of `trace?.(…)` are never even built. */
  readonly trace: Trace | undefined;
}

export function firstColumn(resume: Uint8Array, row: number): number {
  const col = resume[row];
  if (col > 0) resume[row] = 0;
  return col;
}
