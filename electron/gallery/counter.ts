import type { Countable, Counted, CountStatus } from '@shared/requests/gallery';
import { PLAN_VERSION } from '@shared/solver/count/plan';
import { tallyFrom } from '@shared/solver/count/tally';
import { drive, type Checkpoint } from '../workers/driver';
import type { RunOptions } from '../workers/job';
import type { Workers } from '../workers/workers';
import type { Counts } from './counts';

/** A crash loses no more of a count than this. */
const SAVE_MS = 3_000;

/** Counts and maps a position's solutions, or those that a turn leaves unchanged. */
export class Counter {
  readonly #workers: Workers;
  readonly #counts: Counts;

  constructor(workers: Workers, counts: Counts) {
    this.#workers = workers;
    this.#counts = counts;
  }

  async lookUp(what: Countable, { signal }: RunOptions<never>): Promise<CountStatus> {
    const counted = this.#counts.finished.find(what);
    if (counted?.heat.length) return { counted };
    const survey = await this.#workers.run('survey', what, { signal });
    if ('heat' in survey) return { counted: survey };
    const fraction = this.#checkpointOf(what)?.fraction ?? 0;
    const seconds = ((1 - fraction) * survey.seconds) / this.#workers.threads;
    return { counted, forecast: { estimate: survey.total, fraction, seconds } };
  }

  /** Carries on from where the last count stopped. Its progress is the fraction that is done. */
  async count(what: Countable, options: RunOptions<number>): Promise<Counted> {
    const { position, turn } = what;
    let reached = this.#checkpointOf(what);
    const save = (): void => reached && this.#save(what, reached);
    const saving = setInterval(save, SAVE_MS);
    const onProgress = (checkpoint: Checkpoint): void => {
      reached = checkpoint;
      options.onProgress?.(checkpoint.fraction);
    };
    const counting = drive(this.#workers, position, 'map', { ...options, turn, from: reached, onProgress });
    const { sum } = await counting.finally(() => {
      clearInterval(saving);
      save();
    });
    // Not cancelled, so that leaving now cannot lose a finished count.
    const counted = await this.#workers.run('summarise', { ...what, sum });
    const { prefixes } = tallyFrom(position, sum);
    this.#counts.finished.keep({
      ...what,
      ...counted,
      prefixes: [...prefixes].map(([key, count]) => [key, Number(count)]),
    });
    this.#counts.stopped.forget(what);
    return counted;
  }

  #checkpointOf(what: Countable): Checkpoint | undefined {
    const stopped = this.#counts.stopped.find(what);
    if (stopped?.plan !== PLAN_VERSION) return undefined;
    return { ...stopped, sum: { total: BigInt(stopped.total), visits: stopped.visits } };
  }

  #save(what: Countable, { next, ahead, fraction, sum }: Checkpoint): void {
    const done = { next, ahead, fraction, total: Number(sum.total), visits: sum.visits };
    this.#counts.stopped.keep({ ...what, ...done, plan: PLAN_VERSION });
  }
}
