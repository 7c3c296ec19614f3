import type { Pieces } from '../../board/attempt';
import { namesOn, type Names } from '../../board/names';
import type { Rules } from '../../board/rules';
import type { Square } from '../../board/square';
import { groupDigits, listOf, plural } from '../../words';

type WithPencil = Pieces & { readonly pencil?: readonly Square[] };

// The noun phrases, and the few sentences, that verdicts and hints share.

/** Who is reading. */
export interface Audience {
  readonly names: Names;
  /** Whether they see the squares marked on a board. If so, a long list of squares is only counted. */
  readonly seesMarks: boolean;
}

/** Someone at a terminal, who sees no marks. They know a board's colours only if it came with them, as a picture does. */
export function readerOf(rules: Rules): Audience {
  return { names: namesOn(rules, 'chess', rules.regions?.painted ? 'colour' : 'letter'), seesMarks: false };
}

const MOST_NAMED = 6;

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const NO_SOLUTION = 'This board has no solution, wherever the queens go.';

export const UNDECIDED = 'The search was stopped before it could tell whether this board can be completed.';

export function numberName(count: number): string {
  return NUMBERS.at(count) ?? groupDigits(count);
}

/** "it", "both" or "all three". */
export function allOf(count: number): string {
  return ['it', 'both'].at(count - 1) ?? `all ${numberName(count)}`;
}

export function canName({ seesMarks }: Audience, squares: readonly Square[]): boolean {
  return !seesMarks || squares.length <= MOST_NAMED;
}

/** "a1 and c2", or "the 12 marked squares". */
export function squaresName(audience: Audience, squares: readonly Square[], conjunction?: string): string {
  return canName(audience, squares)
    ? listOf(squares.map(audience.names.square), conjunction)
    : `the ${squares.length} marked squares`;
}

/** "the queens on a1 and c2 and the cross on h6", or "the 12 marked queens". */
export function piecesName(audience: Audience, { queens, crosses, pencil = [] }: WithPencil): string {
  const name = (squares: readonly Square[], one: string, many: string): string[] => {
    if (squares.length === 0) return [];
    if (!canName(audience, squares)) return [`the ${squares.length} marked ${many}`];
    return [`the ${squares.length === 1 ? one : many} on ${squaresName(audience, squares)}`];
  };
  return listOf([
    ...name(queens, 'queen', 'queens'),
    ...name(crosses, 'cross', 'crosses'),
    ...name(pencil, 'pencil queen', 'pencil queens'),
  ]);
}

export function remedySentence(audience: Audience, culprits: Pieces, completable: boolean): string {
  const pieces = piecesName(audience, culprits);
  return completable
    ? `Remove ${pieces}, and the board can be completed.`
    : `Remove ${pieces}, and none of your own queens is in conflict.`;
}

/** "2 queens and 1 cross". */
export function piecesCount({ queens, crosses, pencil = [] }: WithPencil): string {
  return listOf([
    ...(queens.length > 0 ? [plural(queens.length, 'queen')] : []),
    ...(crosses.length > 0 ? [plural(crosses.length, 'cross', 'crosses')] : []),
    ...(pencil.length > 0 ? [plural(pencil.length, 'pencil queen')] : []),
  ]);
}

/** For a button. */
export function remedyLabel(culprits: Pieces): string {
  return `Remove ${piecesCount(culprits)}`;
}
