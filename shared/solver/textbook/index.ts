import type { Position, Solution } from '../../board/position';
import { rowsOf } from '../search/rows';
import { bitmask } from './bitmask';
import { scan } from './scan';
import type { Algorithm, SearchInput, Trace } from './search';
import { sets } from './sets';

const SEARCHES: Record<Algorithm, (task: SearchInput) => void> = { scan, sets, bitmask };

interface SearchOptions {
  /** The columns of the first rows' queens. The search places these again and goes on from there. */
  readonly from?: readonly number[];
  readonly found?: (solution: Solution) => void;
  readonly trace?: Trace;
}

/** Unwinding leaves the searches as plain as a textbook's: none of them has to ask whether to go on. */
const STOP = new Error('The search was stopped.');

/** Ends the search from inside its `found` or `trace`. */
export function stopSearch(): never {
  throw STOP;
}

/** One search on one position, which can be run many times. */
export function textbookSearch(algorithm: Algorithm, position: Position): (options: SearchOptions) => void {
  const { size } = position;
  const open = rowsOf(position);
  return ({ from = [], found = () => undefined, trace }) => {
    const resume = new Uint8Array(size);
    resume.set(from);
    try {
      SEARCHES[algorithm]({ size, open, resume, found, trace });
    } catch (thrown) {
      if (thrown !== STOP) throw thrown;
    }
  };
}

export function textbookCount(algorithm: Algorithm, position: Position): number {
  let count = 0;
  textbookSearch(algorithm, position)({ found: () => count++ });
  return count;
}

/** Batches grow while they take less than this, and spread the cost of stopping and resuming. */
const QUICK_MS = 5;

/** Every solution in order. The search runs only a little ahead of its reader, and ends when the reader does. */
export function* textbookSolutions(algorithm: Algorithm, position: Position): Generator<Solution, void> {
  // Going row by row, a search could take years to reach a row that was hopeless from the start.
  if (rowsOf(position).includes(0)) return;
  const search = textbookSearch(algorithm, position);
  let last: Solution | undefined;
  for (let wanted = 1; ;) {
    const started = Date.now();
    const repeated = last ? 1 : 0;
    const batch: Solution[] = [];
    search({
      from: last,
      found: (solution) => batch.push(solution.slice()) === repeated + wanted && stopSearch(),
    });
    const quick = Date.now() - started < QUICK_MS;
    yield* batch.slice(repeated);
    if (batch.length < repeated + wanted) return;
    last = batch.at(-1);
    wanted = quick ? wanted * 2 : Math.ceil(wanted / 2);
  }
}
