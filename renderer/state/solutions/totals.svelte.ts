import type { Position } from '@shared/board/position';
import type { Counted, Forecast } from '@shared/requests/gallery';
import { Query } from '../../desktop/query.svelte';
import { ask } from '../../desktop/ask';

/** Work that would take longer than this starts only when the player asks. */
const UNASKED_SECONDS = 30;
const SOON_SECONDS = 3;

/** How many solutions one position has, and then where their queens stand. */
export class Census {
  readonly position: Position;
  readonly lookUp = new Query(ask, 'lookUpCount');
  readonly counting = new Query(ask, 'countSolutions');
  readonly mapping = new Query(ask, 'heatMap');

  counted: Counted | undefined = $state.raw();
  forecast: Forecast | undefined = $state.raw();
  /** Rough until `mapping` has its value. */
  readonly heat = $derived(this.mapping.value ?? this.mapping.progress?.heat);

  /** No count is here, and none is about to be. */
  readonly distant = $derived.by(() => {
    if (this.counted || !this.forecast) return false;
    return !this.counting.busy || this.forecast.seconds > SOON_SECONDS;
  });

  readonly #oncounted: (counted: Counted) => void;

  constructor(position: Position, oncounted: (counted: Counted) => void) {
    this.position = position;
    this.#oncounted = oncounted;
  }

  async begin(): Promise<void> {
    const known = await this.lookUp.run(this.position);
    if (!known) return;
    if ('total' in known) return this.#settle(known);
    this.forecast = known;
    if (known.seconds <= UNASKED_SECONDS) await this.count();
  }

  async count(): Promise<void> {
    const counted = await this.counting.run(this.position);
    if (counted) this.#settle(counted);
  }

  map(): void {
    if (this.counted?.total) void this.mapping.run({ position: this.position, total: this.counted.total });
  }

  stop(): void {
    for (const query of [this.lookUp, this.counting, this.mapping]) query.cancel();
  }

  #settle(counted: Counted): void {
    this.counted = counted;
    this.#oncounted(counted);
    if (counted.heatSeconds <= UNASKED_SECONDS) this.map();
  }
}
