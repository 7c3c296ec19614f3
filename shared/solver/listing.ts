import { compareSolutions, type Position, type Solution } from '../board/position';
import { block, grow, nextSquares, rootOf, tightestSquares, type Branch } from './branch';
import { unlimited } from './budget';
import { solutionWithin } from './completion';
import { leadsFamily, mayLeadFamily, squaresAheadOf } from './distinct';
import { fitsKernel, kernelSolutions } from './kernel';
import { countBits } from './rows';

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
/** With this many, the completion search ends within a moment. */
const UNBROKEN_ROWS = 19;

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

  /** `start` is `after` for as long as the branch holds it, and `known` is any solution that it is known to hold. */
  function* under(branch: Branch, start?: Solution, known = start): Generator<Solution[], void, void> {
    if (countBits(branch.freeRows) <= BATCH_ROWS && fitsKernel(branch)) {
      let batch = backwards ? kernelSolutions(branch).reverse() : kernelSolutions(branch);
      if (start) batch = batch.filter((solution) => compareSolutions(solution, start) * direction > 0);
      return yield distinct ? batch.filter(leadsFamily) : batch;
    }
    // Going row by row, a search can spend years under a prefix that the completion search refutes at once.
    const witness = known ?? (yield* anySolution(branch));
    if (!witness) return;
    const prefix = witness.slice(0, position.size - countBits(branch.freeRows));
    if (distinct && !start && !fitsKernel(branch) && !mayLeadFamily(branch, prefix)) return yield [];

    const squares = nextSquares(branch);
    for (const { row, col } of backwards ? squares.reverse() : squares) {
      if (start && (col - start[row]) * direction < 0) continue;
      let next = grow(branch, { row, col });
      if (distinct && row === 0) next = block(next, squaresAheadOf(col, position.size));
      if (next.rows.includes(0)) continue;
      yield* under(
        next,
        col === start?.[row] ? start : undefined,
        col === witness[row] ? witness : undefined,
      );
    }
  }
  return under(rootOf(position), after);
}

/** The completion search, with an empty batch after each part that it rules out. */
function* anySolution(branch: Branch): Generator<Solution[], Solution | undefined, void> {
  if (countBits(branch.freeRows) <= UNBROKEN_ROWS) {
    const solution = solutionWithin(branch, unlimited());
    if (!solution) yield [];
    return solution;
  }
  for (const square of tightestSquares(branch)) {
    const solution = yield* anySolution(grow(branch, square));
    if (solution) return solution;
  }
  return undefined;
}
