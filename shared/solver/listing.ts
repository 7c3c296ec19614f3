import { compareSolutions, type Position, type Solution } from '../board/position';
import { block, grow, nextSquares, rootOf, type Branch } from './branch';
import { unlimited } from './budget';
import { searchInSteps } from './completion';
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
const PARTS_IN_A_PAUSE = 100;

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

  /**
   * Going column by column, a search can spend years where the completion search sees at once that there is
   * nothing. So any solution of the branch, the `pivot`, divides the first free row: the columns before its
   * queen, hers, and those after. Under `after`, which is such a pivot, the columns before are left out.
   */
  function* under(branch: Branch, known?: Solution): Generator<Solution[], void, void> {
    if (branch.rows.includes(0)) return;
    if (countBits(branch.freeRows) <= BATCH_ROWS && fitsKernel(branch))
      return yield batchOf(branch, known === after ? after : undefined);
    const pivot = known ?? (yield* anySolution(branch));
    if (!pivot) return;

    const squares = nextSquares(branch);
    const { row } = squares[0];
    const side = (sign: number): Branch =>
      block(
        branch,
        squares.filter(({ col }) => Math.sign(col - pivot[row]) !== sign),
      );
    if (pivot !== after) yield* under(side(-direction));
    let next = grow(branch, { row, col: pivot[row] });
    if (distinct && row === 0) next = block(next, squaresAheadOf(pivot[row], position.size));
    const hopeless =
      distinct && pivot !== after && !fitsKernel(next) && !mayLeadFamily(next, pivot.slice(0, row + 1));
    if (hopeless) yield [];
    else yield* under(next, pivot);
    yield* under(side(direction));
  }

  function batchOf(branch: Branch, start?: Solution): Solution[] {
    let batch = backwards ? kernelSolutions(branch).reverse() : kernelSolutions(branch);
    if (start) batch = batch.filter((solution) => compareSolutions(solution, start) * direction > 0);
    return distinct ? batch.filter(leadsFamily) : batch;
  }

  return under(rootOf(position), after);
}

/** The completion search, with an empty batch every millisecond or so. */
function* anySolution(branch: Branch): Generator<Solution[], Solution | undefined, void> {
  let parts = 0;
  for (const found of searchInSteps(branch, 1, unlimited())) {
    if (found.length > 0) return found[0];
    if (++parts % PARTS_IN_A_PAUSE === 0) yield [];
  }
  return undefined;
}
