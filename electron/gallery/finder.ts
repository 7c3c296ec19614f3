import { emptyPosition, type Solution } from '@shared/board/position';
import type { Slice, Walk } from '@shared/gallery/slice';
import type { Countable, ExportOrder, ExportProgress, Page } from '@shared/requests/gallery';
import type { RunOptions } from '../workers/job';
import type { Workers } from '../workers/workers';
import type { Counts } from './counts';
import { exportSolutions } from './export';

/** Finds solutions and their numbers, on workers of its own, so that none waits for a count. */
export class Finder {
  readonly #counts: Counts;
  readonly #workers: Workers;

  constructor(workers: Workers, counts: Counts) {
    this.#counts = counts;
    this.#workers = workers;
  }

  walk(way: Walk, signal: AbortSignal): Promise<Slice> {
    return this.#workers.run('walk', way, { signal });
  }

  page(page: Page, signal: AbortSignal): Promise<readonly Solution[]> {
    return this.#counts.withTally(page.position, (tally) =>
      this.#workers.run('solutionsFrom', { ...page, tally }, { signal }),
    );
  }

  numberOf(solution: Solution, signal: AbortSignal): Promise<number> {
    return this.#counts.withTally(emptyPosition(solution.length), (tally) =>
      this.#workers.run('numberSolution', { solution, tally }, { signal }),
    );
  }

  random(what: Countable, signal: AbortSignal): Promise<Solution | undefined> {
    return this.#workers.run('randomSolution', what, { signal });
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
    const after = numbered ? (await this.page(before, options.signal))[0] : undefined;
    return exportSolutions(this.#workers, { ...order, after }, path, options);
  }
}
