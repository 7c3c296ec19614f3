import { emptyPosition, type Solution } from '@shared/board/position';
import type { Slice, Walk } from '@shared/gallery/slice';
import type { Countable, ExportOrder, ExportProgress, Page } from '@shared/requests/gallery';
import type { RunOptions, WorkerPool } from '../workers/pool';
import type { Pools } from '../workers/pools';
import type { Counts } from './counts';
import { exportSolutions } from './export';
import { withGrace } from '../workers/grace';

/** Finds solutions and their numbers, on workers of its own, so that none waits for a count. */
export class Finder {
  readonly #counts: Counts;
  readonly #pages: WorkerPool;
  readonly #searches: WorkerPool;

  constructor({ pagePool, searchPool }: Pools, counts: Counts) {
    this.#counts = counts;
    this.#pages = pagePool;
    this.#searches = searchPool;
  }

  walk(way: Walk, signal: AbortSignal): Promise<Slice> {
    return this.#pages.run('walk', way, withGrace(signal));
  }

  page(page: Page, signal: AbortSignal, pool = this.#pages): Promise<readonly Solution[]> {
    return this.#counts.withTally(page.position, (tally) =>
      pool.run('solutionsFrom', { ...page, tally }, withGrace(signal)),
    );
  }

  numberOf(solution: Solution, signal: AbortSignal): Promise<number> {
    return this.#counts.withTally(emptyPosition(solution.length), (tally) =>
      this.#searches.run('numberSolution', { solution, tally }, withGrace(signal)),
    );
  }

  random(what: Countable, signal: AbortSignal): Promise<Solution | undefined> {
    return this.#searches.run('randomSolution', what, withGrace(signal));
  }

  /** With a count, the start of a range is found by its number. */
  async export(
    order: ExportOrder,
    path: string,
    options: Required<RunOptions<ExportProgress>>,
  ): Promise<number> {
    const { position, distinct, turn, backwards, first } = order;
    options.onProgress({ skipped: 0, written: 0 });
    const numbered = first > 1 && !distinct && !turn && !backwards && this.#counts.find(position);
    const before = { position, number: first - 1, count: 1 };
    const after = numbered ? (await this.page(before, options.signal, this.#searches))[0] : undefined;
    return exportSolutions(this.#searches, { ...order, after }, path, options);
  }
}
