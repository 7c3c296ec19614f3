import type { Countable } from '@shared/requests/gallery';
import { timeLeft } from '@shared/solver/count/pace';
import type { Ask } from '../../desktop/ask';
import { Query } from '../../desktop/query.svelte';

/** A count that would take longer than this starts only when the player asks. */
const UNASKED_SECONDS = 30;
const SOON_SECONDS = 3;
/** A count that would take longer than a day is not offered. */
const LONGEST_SECONDS = 86_400;

/** How many solutions a position has, or how many symmetric ones, and where their queens stand. */
export class Totals {
  readonly lookingUp: Query<'lookUpCount'>;
  readonly counting: Query<'countSolutions'>;

  readonly counted = $derived.by(() => this.counting.value ?? this.lookingUp.value?.counted);
  readonly forecast = $derived.by(() => (this.counting.value ? undefined : this.lookingUp.value?.forecast));

  readonly #what: Countable;
  readonly #oncounted: () => void;
  #pace = timeLeft();

  constructor(ask: Ask, what: Countable, oncounted: () => void) {
    this.lookingUp = new Query(ask, 'lookUpCount');
    this.counting = new Query(ask, 'countSolutions');
    this.#what = what;
    this.#oncounted = oncounted;
  }

  /** Of the counting that is still to do. */
  get seconds(): number {
    const { progress } = this.counting;
    return (progress && this.#pace(progress)) ?? this.forecast?.seconds ?? 0;
  }

  /** No total is here, and none is about to be. */
  get distant(): boolean {
    if (this.counted || !this.forecast) return false;
    return !this.counting.busy || this.forecast.seconds > SOON_SECONDS;
  }

  get outOfReach(): boolean {
    return (this.forecast?.seconds ?? 0) > LONGEST_SECONDS;
  }

  /** Takes the count if it is remembered or quick, and otherwise a forecast, which it gives back. */
  async lookUp(): Promise<{ seconds: number } | undefined> {
    if (this.counted && !this.forecast) return undefined;
    const status = await this.lookingUp.run(this.#what);
    if (status?.counted) this.#oncounted();
    return status?.forecast;
  }

  /** Counts, if that is still to do and is quick enough to do unasked. */
  async start(): Promise<void> {
    const forecast = this.counting.busy ? undefined : await this.lookUp();
    if (forecast && forecast.seconds <= UNASKED_SECONDS) await this.count();
  }

  async count(): Promise<void> {
    const { seconds = 0, fraction = 0 } = this.forecast ?? {};
    this.#pace = timeLeft(seconds / (1 - fraction));
    if (await this.counting.run(this.#what)) this.#oncounted();
  }

  /** The forecast then tells how far the count came. */
  pause(): void {
    this.counting.cancel();
    void this.lookUp();
  }

  stop(): void {
    this.lookingUp.cancel();
    this.counting.cancel();
  }
}
