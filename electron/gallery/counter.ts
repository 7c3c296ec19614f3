import { isEmpty, type Position } from '@shared/board/position';
import type { Counted, CountProgress, Forecast, HeatProgress } from '@shared/requests/gallery';
import { MAPPING_COST } from '@shared/solver/count/count';
import { heatOf, tallyFrom, type Heat } from '@shared/solver/count/tally';
import { drive, type Checkpoint } from '../workers/driver';
import { timeLeft } from '../workers/pace';
import type { RunOptions } from '../workers/job';
import type { Workers } from '../workers/workers';
import type { Counts, StoredCount } from './counts';
import type { StoppedCounts } from './stopped-counts';

/** A crash loses no more of a count than this. */
const SAVE_MS = 3_000;

/** Works out totals and heat maps, unless they are remembered. */
export class Counter {
  readonly #workers: Workers;
  readonly #counts: Counts;
  readonly #stopped: StoppedCounts;

  constructor(workers: Workers, counts: Counts, stopped: StoppedCounts) {
    this.#workers = workers;
    this.#counts = counts;
    this.#stopped = stopped;
  }

  async lookUp(position: Position, signal: AbortSignal): Promise<Counted | Forecast> {
    const stored = this.#counts.find(position);
    if (stored) return summaryOf(stored);
    const totals = await this.#workers.run('quickTotals', position, { signal });
    if (totals) return { ...totals, heatSeconds: 0 };
    const { total, seconds } = await this.#workers.run('estimate', position, { signal });
    const fraction = this.#stopped.find(position)?.fraction ?? 0;
    return {
      estimate: total,
      fraction,
      seconds: ((1 - fraction) * seconds * MAPPING_COST) / this.#workers.threads,
    };
  }

  /** Carries on from where the position's last count stopped. It maps as it counts, which numbering needs too. */
  async count(position: Position, { signal, onProgress }: RunOptions<CountProgress>): Promise<Counted> {
    const started = performance.now();
    const secondsLeft = timeLeft();
    let reached = this.#stopped.find(position);
    const save = (): void => reached && this.#stopped.keep(position, reached);
    const saving = setInterval(save, SAVE_MS);
    try {
      reached = await drive(this.#workers, position, 'map', {
        signal,
        from: reached,
        onProgress(checkpoint) {
          reached = checkpoint;
          onProgress?.({ fraction: checkpoint.fraction, secondsLeft: secondsLeft(checkpoint.fraction) });
        },
      });
    } catch (thrown) {
      save();
      throw thrown;
    } finally {
      clearInterval(saving);
    }
    return this.#remember(position, reached, (performance.now() - started) / 1000);
  }

  /** A remembered count lacks its map only if version 0.1.0 made it. */
  async heat(position: Position, { signal, onProgress }: Required<RunOptions<HeatProgress>>): Promise<Heat> {
    const stored = this.#counts.find(position);
    if (!stored) return this.#workers.run('quickHeat', position, { signal });
    if (stored.heat) return stored.heat;
    const { sum } = await drive(this.#workers, position, 'map', {
      signal,
      onProgress({ fraction, sum }) {
        const scale = stored.total / Math.max(1, Number(sum.total));
        onProgress({
          fraction,
          heat: heatOf(position, sum).map((solutions) => Math.round(solutions * scale)),
        });
      },
    });
    const heat = heatOf(position, sum);
    this.#counts.add({ ...stored, heat });
    return heat;
  }

  async #remember(position: Position, { sum }: Checkpoint, seconds: number): Promise<Counted> {
    const { total, prefixes } = tallyFrom(position, sum);
    const count: StoredCount = {
      position,
      total: Number(total),
      seconds,
      prefixes: [...prefixes].map(([prefix, solutions]) => [prefix, Number(solutions)]),
      heat: heatOf(position, sum),
      // Not cancelled, so that leaving now cannot lose a finished count.
      families: isEmpty(position)
        ? Number(await this.#workers.run('countDistinct', { size: position.size, total }))
        : undefined,
    };
    this.#counts.add(count);
    this.#stopped.forget(position);
    return summaryOf(count);
  }
}

function summaryOf({ total, families, seconds, heat }: StoredCount): Counted {
  return { total, families, heatSeconds: heat ? 0 : seconds };
}
