import { queensOf, type Position, type Solution } from '../../board/position';
import { rootOf, type Branch } from '../search/branch';
import { completeBranch, type Completion } from '../search/completion';
import { isOpen } from '../search/rows';

/** What a long search found out about a position: a solution, or that it has none. */
export interface SearchResult {
  readonly position: Position;
  readonly solution: Solution | undefined;
}

/** An answer that hangs on a position too hard to settle at once. Ask again with the result of a long search. */
export interface Undecided {
  readonly status: 'undecided';
  readonly hardPosition: Position;
}

export type Settled = Exclude<Completion, { status: 'undecided' }>;

/** A few hundredths of a second. */
const QUICK_NODES = 180_000;

export function isUndecided(answer: unknown): answer is Undecided {
  return answer instanceof Object && 'hardPosition' in answer;
}

/** Completes a position from what is already known, or else by a short search. */
export function settle(position: Position, results: readonly SearchResult[]): Settled | Undecided {
  const root = rootOf(position);
  const completion = recall(root, results) ?? completeBranch(root, { nodes: QUICK_NODES });
  return completion.status === 'undecided' ? { ...completion, hardPosition: position } : completion;
}

/** A solution serves every board that leaves its squares open, and a dead end stays one as more are closed. */
function recall({ table, rows }: Branch, results: readonly SearchResult[]): Settled | undefined {
  for (const { position, solution } of results) {
    const known = rootOf(position);
    if (known.table.key !== table.key) continue;
    if (solution && queensOf(solution).every((queen) => isOpen(rows, queen)))
      return { status: 'completable', solution };
    if (!solution && rows.every((mask, row) => (mask & ~known.rows[row]) === 0))
      return { status: 'dead-end' };
  }
  return undefined;
}
