import { compareSolutions, type Position, type Solution } from '../board/position';
import { grow, nextSquares, rootOf, type Branch } from './branch';
import { completeRows } from './completion';
import { leadsFamily, mayLeadFamily, squaresAheadOf } from './distinct';
import { fitsKernel, kernelSolutions } from './kernel';
import { bitIndex, countBits, withBlocked } from './rows';

export interface ListOptions {
  /** From the last solution towards the first. */
  readonly backwards?: boolean;
  /** Starts just beyond this solution, in the direction of travel. */
  readonly after?: Solution;
  /** Only the first of each family of rotations and mirrors. For empty boards. */
  readonly distinct?: boolean;
}

/** With this many rows left, the kernel lists all the solutions at once: a few thousand at most. */
const BATCH_ROWS = 11;

/** The position's solutions in order, in constant memory. */
export function* listSolutions(position: Position, options: ListOptions = {}): Generator<Solution, void> {
  for (const batch of listBatches(position, options)) yield* batch;
}

/** `listSolutions` in the batches that it finds them in. Empty ones let the caller look up from a long search. */
export function listBatches(
  position: Position,
  { backwards = false, after, distinct = false }: ListOptions,
): Generator<Solution[], void> {
  const direction = backwards ? -1 : 1;

  /** `start` is `after` for as long as the branch holds it. */
  function* under(branch: Branch, start?: Solution): Generator<Solution[], void, void> {
    if (countBits(branch.freeRows) <= BATCH_ROWS) {
      let batch = backwards ? kernelSolutions(branch).reverse() : kernelSolutions(branch);
      if (start) batch = batch.filter((solution) => compareSolutions(solution, start) * direction > 0);
      return yield distinct ? batch.filter(leadsFamily) : batch;
    }
    // Going row by row, a search can spend years under a prefix that the completion search refutes at once.
    if (!start && !fitsKernel(branch) && isHopeless(branch, distinct)) return yield [];
    const squares = nextSquares(branch);
    for (const { row, col } of backwards ? squares.reverse() : squares) {
      if (start && (col - start[row]) * direction < 0) continue;
      const next = grow(branch, { row, col });
      const rows =
        distinct && row === 0 ? withBlocked(next.rows, squaresAheadOf(col, position.size)) : next.rows;
      if (!rows.includes(0)) yield* under({ ...next, rows }, col === start?.[row] ? start : undefined);
    }
  }
  return under(rootOf(position), after);
}

function isHopeless({ rows, freeRows }: Branch, distinct: boolean): boolean {
  if (!distinct) return completeRows(rows).status === 'dead-end';
  return !mayLeadFamily(rows, rows.slice(0, rows.length - countBits(freeRows)).map(bitIndex));
}
