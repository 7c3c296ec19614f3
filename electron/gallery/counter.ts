import { isEmpty, type Position } from '@shared/board/position';
import type { Heat } from '@shared/gallery/heat';
import type { Counted, Forecast, HeatProgress } from '@shared/requests/gallery';
import { countOnPool } from '../workers/count';
import type { RunOptions, WorkerPool } from '../workers/pool';
import type { CountProgress } from '../workers/progress';
import type { Counts, StoredCount } from './counts';
import { withGrace } from './grace';
import { heatOnPool } from './heat';

/** A heat map lists the solutions that a count only counts, and takes about this many times as long. */
const HEAT_COST = 2;

/** Works out totals and heat maps, unless `counts` remembers them. */
export class Counter {
  readonly #pool: WorkerPool;
  readonly #counts: Counts;

  constructor(pool: WorkerPool, counts: Counts) {
    this.#pool = pool;
    this.#counts = counts;
  }

  async lookUp(position: Position, signal: AbortSignal): Promise<Counted | Forecast> {
    const stored = this.#counts.find(position);
    if (stored) return summaryOf(stored);
    const totals = await this.#pool.run('quickTotals', position, withGrace(signal));
    if (totals) return { ...totals, heatSeconds: 0 };
    const { total, seconds } = await this.#pool.run('estimate', position, withGrace(signal));
    return { estimate: total, seconds: seconds / this.#pool.threads };
  }

  async count(position: Position, options: RunOptions<CountProgress>): Promise<Counted> {
    const started = performance.now();
    const { total, prefixes } = await countOnPool(this.#pool, position, options);
    const count: StoredCount = {
      position,
      total: Number(total),
      seconds: (performance.now() - started) / 1000,
      prefixes: [...prefixes].map(([prefix, solutions]) => [prefix, Number(solutions)]),
      // Not cancelled, so that leaving now cannot lose a finished count.
      families: isEmpty(position)
        ? Number(await this.#pool.run('countDistinct', { size: position.size, total }))
        : undefined,
    };
    this.#counts.add(count);
    return summaryOf(count);
  }

  async heat(
    position: Position,
    total: number,
    { signal, onProgress }: Required<RunOptions<HeatProgress>>,
  ): Promise<Heat> {
    const stored = this.#counts.find(position)?.heat;
    if (stored) return stored;
    const heat = await heatOnPool(this.#pool, position, total, { ...withGrace(signal), onProgress });
    this.#counts.addHeat(position, heat);
    return heat;
  }
}

function summaryOf({ total, families, seconds, heat }: StoredCount): Counted {
  return { total, families, heatSeconds: heat ? 0 : seconds * HEAT_COST };
}
