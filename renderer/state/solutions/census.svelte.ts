import { emptyPosition, isEmpty, type Position } from '@shared/board/position';
import type { Counted } from '@shared/requests/gallery';
import type { Turn } from '@shared/solver/count/turn';
import type { Ask } from '../../desktop/ask';
import { Totals } from './totals.svelte';

export type Filter = 'all' | 'families' | Turn;

/** The totals of one position under every filter. */
export class Census {
  readonly #position: Position;
  readonly #totals: Record<Filter | 'emptyBoard', Totals>;

  /** The census `before` hands on its empty board's count, so that fixing a queen does not blank it. */
  constructor(ask: Ask, position: Position, oncounted: () => void, before?: Census) {
    const totals = (turn?: Turn, of = position): Totals => new Totals(ask, { position: of, turn }, oncounted);
    const emptyBoard =
      before && before.#position.size === position.size
        ? before.#totals.emptyBoard
        : totals(undefined, emptyPosition(position.size));
    const all = isEmpty(position) ? emptyBoard : totals();
    this.#position = position;
    this.#totals = { all, families: all, half: totals('half'), quarter: totals('quarter'), emptyBoard };
  }

  /** The count of the empty board of this size, of which a Classic position's solutions are a part. */
  get whole(): Counted | undefined {
    return this.#position.regions ? undefined : this.#totals.emptyBoard.counted;
  }

  /** Turning a board keeps its diagonals but not its regions, and only an empty one has whole families. */
  offers(filter: Filter): boolean {
    return filter === 'all' || (filter === 'families' ? isEmpty(this.#position) : !this.#position.regions);
  }

  of(filter: Filter): Totals {
    return this.#totals[filter];
  }

  totalOf(filter: Filter): number | undefined {
    return this.of(filter).counted?.[filter === 'families' ? 'families' : 'total'];
  }

  /** Counts for this filter, and looks up the other totals to show beside it. */
  start(filter: Filter): void {
    void this.of(filter).start();
    if (this.#position.regions) return;
    const others = Object.values(this.#totals).filter(
      (totals, at, all) => totals !== this.of(filter) && all.indexOf(totals) === at,
    );
    for (const totals of others) void totals.lookUp();
  }

  stop(): void {
    for (const totals of Object.values(this.#totals)) totals.stop();
  }
}
