import type { Solution } from '@shared/board/position';
import type { Ask } from '../../desktop/ask';
import { Query } from '../../desktop/query.svelte';

/** A family that is only passed through on the way to another is not worth numbering. */
const SETTLE_MS = 80;

/** The numbers of a family's members among all `total` solutions. They come in pairs, as they are worked out. */
export class FamilyNumbers {
  readonly numbers: (number | undefined)[] = $state([]);
  readonly query: Query<'numberSolution'>;

  readonly #family: readonly Solution[];
  readonly #total: number | undefined;

  constructor(ask: Ask, family: readonly Solution[], total: number | undefined) {
    this.query = new Query(ask, 'numberSolution');
    this.#family = family;
    this.#total = total;
  }

  /** Returns the way to stop. */
  start(): () => void {
    const timer = setTimeout(() => void this.number(), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      this.query.cancel();
    };
  }

  async number(): Promise<void> {
    const { length } = this.#family;
    for (let at = 0; this.#total && at < length / 2; at++) {
      const number = await this.query.run(this.#family[at]);
      if (!number) return;
      // A mirror reverses the order, of the family and of all the solutions alike.
      this.numbers[at] = number;
      this.numbers[length - 1 - at] = this.#total + 1 - number;
    }
  }
}
