import { SMALLEST_TRIAL, TRIALS, type Measurement, type Trial } from '@shared/algorithms/contenders';
import type { Ask } from '../../desktop/ask';
import { Query } from '../../desktop/query.svelte';

/** Up to here, every search counts in a few hundredths of a second. */
const LAST_QUICK_SIZE = 10;

/** The trials, measured one at a time so that none slows another. */
export class Comparison {
  measurements: readonly Measurement[] = $state.raw([]);

  readonly query: Query<'compare'>;
  readonly next: Trial | undefined = $derived(TRIALS.at(this.measurements.length));
  /** The largest size that every contender has finished. */
  readonly largest = $derived(
    this.measurements.findLast(({ contender }) => contender === 'game')?.size ?? SMALLEST_TRIAL,
  );

  constructor(ask: Ask) {
    this.query = new Query(ask, 'compare');
  }

  /** Whether the sizes that are measured unasked are done. */
  get hasQuickSizes(): boolean {
    return (this.next?.size ?? Infinity) > LAST_QUICK_SIZE;
  }

  measureQuickSizes(): Promise<void> {
    return this.#measureUpTo(LAST_QUICK_SIZE);
  }

  /** Carries on from where it stopped, or starts again once it has finished. */
  measure(): Promise<void> {
    if (!this.next) this.measurements = [];
    return this.#measureUpTo(Infinity);
  }

  async #measureUpTo(size: number): Promise<void> {
    while (this.next && this.next.size <= size) {
      const measurement = await this.query.run(this.next);
      if (!measurement) return;
      this.measurements = [...this.measurements, measurement];
    }
  }

  stop(): void {
    this.query.cancel();
  }
}
