import { compareSolutions, type Position, type Solution } from '../board/position';
import { completeRows } from './completion';
import { leadsFamily, mayLeadFamily, squaresAheadOf } from './distinct';
import { bitIndex, columnsOf, lowestBit, rowsOf, withBlocked, withQueen, type Rows } from './rows';

export interface ListOptions {
  /** From the last solution towards the first. */
  readonly backwards?: boolean;
  /** Starts just beyond this solution, in the direction of travel. */
  readonly after?: Solution;
  /** Only the first of each family of rotations and mirrors. For empty boards. */
  readonly distinct?: boolean;
}

/** The last rows are searched plainly: there, testing a prefix costs more than it saves. */
const TAIL_ROWS = 10;

/** The position's solutions in order, in constant memory. */
export function* listSolutions(position: Position, options: ListOptions = {}): Generator<Solution, void> {
  for (const batch of listBatches(position, options)) yield* batch;
}

/** `listSolutions` in the batches that it finds them in, some of which are empty. */
export function listBatches(
  position: Position,
  { backwards = false, after, distinct = false }: ListOptions,
): Generator<Solution[], void> {
  const { size } = position;
  const direction = backwards ? -1 : 1;
  const inOrder = <T>(items: T[]): T[] => (backwards ? items.reverse() : items);

  /** `start` is `after` for as long as the prefix is the beginning of it. */
  function* under(prefix: number[], rows: Rows, start?: Solution): Generator<Solution[], void, void> {
    const row = prefix.length;
    if (size - row <= TAIL_ROWS) {
      let batch = inOrder(finish(rows));
      if (start) batch = batch.filter((solution) => compareSolutions(solution, start) * direction > 0);
      yield distinct ? batch.filter(leadsFamily) : batch;
      return;
    }
    if (distinct ? !mayLeadFamily(rows, prefix) : completeRows(rows).status === 'dead-end') return yield [];
    for (const col of inOrder(columnsOf(rows[row]))) {
      if (start && (col - start[row]) * direction < 0) continue;
      const left = distinct && row === 0 ? withBlocked(rows, squaresAheadOf(col, size)) : rows;
      yield* under([...prefix, col], withQueen(left, { row, col }), col === start?.[row] ? start : undefined);
    }
  }
  return under([], rowsOf(position), after);
}

function finish(rows: Rows): Solution[] {
  const solutions: Solution[] = [];
  const columns = rows.map(bitIndex);
  const descend = (row: number, cols: number, ld: number, rd: number): void => {
    if (row === rows.length) return void solutions.push(columns.slice());
    for (let open = rows[row] & ~(cols | ld | rd); open !== 0; open &= open - 1) {
      const bit = lowestBit(open);
      columns[row] = bitIndex(bit);
      descend(row + 1, cols | bit, (ld | bit) << 1, (rd | bit) >>> 1);
    }
  };
  descend(0, 0, 0, 0);
  return solutions;
}
