import { compareSolutions, type Position, type Solution } from '../../board/position';
import type { Square } from '../../board/square';
import { block, grow, nextSquares, rootOf, type Branch } from '../search/branch';
import { unlimited } from '../search/budget';
import { searchInSteps } from '../search/completion';
import { leadsFamily, mayLeadFamily, squaresAheadOf } from './distinct';
import { fitsKernel, kernelSolutions } from '../search/kernel';
import { countBits } from '../search/rows';

export interface ListOptions {
  /** From the last solution towards the first. */
  readonly backwards?: boolean;
  /** Starts just beyond this solution, in the direction of travel. */
  readonly after?: Solution;
  /** Only the first of each family of rotations and mirrors. For empty boards. */
  readonly distinct?: boolean;
}

type Batches = Generator<Solution[], void, void>;

const PARTS_IN_A_PAUSE = 100;

/** The position's solutions in order, in constant memory. */
export function* listSolutions(position: Position, options: ListOptions = {}): Generator<Solution, void> {
  for (const batch of listBatches(position, options)) yield* batch;
}

/** `listSolutions` in the batches that it finds them in. Empty ones let the caller look up from a long search. */
export function listBatches(
  position: Position,
  { backwards = false, after, distinct = false }: ListOptions,
): Batches {
  const direction = backwards ? -1 : 1;
  /** Once this many free rows have had too many solutions for one batch, finding that out again is wasted work. */
  let tooManyRows = Infinity;

  /** `known` is one of the branch's solutions. If it is `after`, only those beyond it are listed. */
  function* under(branch: Branch, known?: Solution): Batches {
    if (branch.rows.includes(0)) return;
    const start = known === after ? after : undefined;
    const squares = branch.freeRows === 0 ? [] : nextSquares(branch);
    const offset = (square: Square, from: Solution): number =>
      Math.sign(square.col - from[square.row]) * direction;

    if (fitsKernel(branch)) {
      const rows = countBits(branch.freeRows);
      const batch = rows < tooManyRows && kernelSolutions(branch);
      if (batch) return yield select(batch, start);
      tooManyRows = Math.min(tooManyRows, rows);
      for (const square of backwards ? squares.reverse() : squares) {
        const ahead = start ? offset(square, start) : 1;
        if (ahead >= 0) yield* underQueen(branch, square, ahead === 0 ? start : undefined);
      }
      return;
    }

    // Going column by column, a search can spend years where the completion search sees at once that there is
    // nothing. So any one solution divides the row: into the columns before its queen, hers, and those after.
    const pivot = known ?? (yield* anySolution(branch));
    if (!pivot) return;
    const side = (sign: number): Branch =>
      block(
        branch,
        squares.filter((square) => offset(square, pivot) !== sign),
      );
    if (!start) yield* under(side(-1));
    yield* underQueen(branch, { row: squares[0].row, col: pivot[squares[0].row] }, pivot);
    yield* under(side(1));
  }

  function* underQueen(branch: Branch, queen: Square, known?: Solution): Batches {
    let next = grow(branch, queen);
    if (distinct && queen.row === 0) next = block(next, squaresAheadOf(queen.col, position.size));
    const worthAsking = distinct && known && known !== after && !fitsKernel(next);
    if (worthAsking && !mayLeadFamily(next, known.slice(0, queen.row + 1))) yield [];
    else yield* under(next, known);
  }

  function select(inOrder: Solution[], start?: Solution): Solution[] {
    let batch = backwards ? inOrder.reverse() : inOrder;
    if (start) batch = batch.filter((solution) => compareSolutions(solution, start) * direction > 0);
    return distinct ? batch.filter(leadsFamily) : batch;
  }

  return under(rootOf(position), after);
}

/** The completion search, with an empty batch every millisecond or so. */
function* anySolution(branch: Branch): Generator<Solution[], Solution | undefined, void> {
  let parts = 0;
  for (const solution of searchInSteps(branch, unlimited())) {
    if (solution) return solution;
    if (++parts % PARTS_IN_A_PAUSE === 0) yield [];
  }
  return undefined;
}
