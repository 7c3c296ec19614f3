import type { Countable, Counted, Forecast } from '@shared/requests/gallery';
import type { Heat } from '@shared/solver/count/tally';
import type { Ask } from '../../desktop/ask';
import { Query } from '../../desktop/query.svelte';

/** Work that would take longer than this starts only when the player asks. */
const UNASKED_SECONDS = 30;
const SOON_SECONDS = 3;
/** A count that would take longer than a day is not offered. */
const LONGEST_SECONDS = 86_400;

/** How many solutions a position has, or how many symmetric ones, and then where their queens stand. */
export class Totals {
  readonly lookingUp: Query<'lookUpCount'>;
  readonly counting: Query<'countSolutions'>;
  readonly mapping: Query<'heatMap'>;

  counted: Counted | undefined = $state.raw();
  forecast: Forecast | undefined = $state.raw();

  readonly #what: Countable;
  readonly #oncounted: () => void;

  constructor(ask: Ask, what: Countable, oncounted: () => void) {
    this.lookingUp = new Query(ask, 'lookUpCount');
    this.counting = new Query(ask, 'countSolutions');
    this.mapping = new Query(ask, 'heatMap');
    this.#what = what;
    this.#oncounted = oncounted;
  }

  get exactHeat(): Heat | undefined {
    return this.counted?.heat ?? this.mapping.value;
  }

  /** Rough while it is being mapped. */
  get heat(): Heat | undefined {
    return this.exactHeat ?? this.mapping.progress?.heat;
  }

  /** No count is here, and none is about to be. */
  get distant(): boolean {
    if (this.counted || !this.forecast) return false;
    return !this.counting.busy || this.forecast.seconds > SOON_SECONDS;
  }

  get outOfReach(): boolean {
    return !this.counted && (this.forecast?.seconds ?? 0) > LONGEST_SECONDS;
  }

  /** Takes the total if it is remembered or quick to count, and otherwise a forecast. Says whether either came. */
  async lookUp(): Promise<boolean> {
    if (this.counted) return true;
    const known = await this.lookingUp.run(this.#what);
    if (!known) return false;
    if ('total' in known) this.#settle(known);
    else this.forecast = known;
    return true;
  }

  /** Does whatever is still to do and is quick enough to do unasked. */
  async start(): Promise<void> {
    if (this.counting.busy || this.mapping.busy) return;
    if (!(await this.lookUp())) return;
    if (this.counted) this.#mapIfQuick();
    else if (this.forecast && this.forecast.seconds <= UNASKED_SECONDS) await this.count();
  }

  async count(): Promise<void> {
    const counted = await this.counting.run(this.#what);
    if (!counted) return;
    this.#settle(counted);
    this.#mapIfQuick();
  }

  map(): void {
    if (this.counted?.total && !this.exactHeat) void this.mapping.run(this.#what.position);
  }

  /** The forecast then tells how far the count came. */
  stopCount(): void {
    this.counting.cancel();
    void this.lookUp();
  }

  stop(): void {
    for (const query of [this.lookingUp, this.counting, this.mapping]) query.cancel();
  }

  #settle(counted: Counted): void {
    this.counted = counted;
    this.#oncounted();
  }

  #mapIfQuick(): void {
    if (this.counted && this.counted.heatSeconds <= UNASKED_SECONDS) this.map();
  }
}
