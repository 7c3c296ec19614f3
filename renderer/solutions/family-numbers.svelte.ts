import type { Solution } from '@shared/board/position';
import { ask } from '../desktop';

/** A family that is only passed through on the way to another is not worth numbering. */
const SETTLE_MS = 80;

/** The numbers of a family's members among all `total` solutions. They come in pairs, as they are worked out. */
export class FamilyNumbers {
  readonly numbers: (number | undefined)[] = $state([]);
  error: string | undefined = $state();

  readonly #family: readonly Solution[];
  readonly #total: number | undefined;

  constructor(family: readonly Solution[], total: number | undefined) {
    this.#family = family;
    this.#total = total;
  }

  /** Returns the way to stop. */
  start(): () => void {
    const stopping = new AbortController();
    const timer = setTimeout(() => void this.#number(stopping.signal), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      stopping.abort();
    };
  }

  async #number(signal: AbortSignal): Promise<void> {
    const { length } = this.#family;
    for (let at = 0; this.#total && at < length / 2; at++) {
      const reply = await ask('numberSolution', this.#family[at], { signal });
      if (!reply.ok) return void (this.error = reply.error);
      // A mirror reverses the order, of the family and of all the solutions alike.
      this.numbers[at] = reply.value;
      this.numbers[length - 1 - at] = this.#total + 1 - reply.value;
    }
  }
}
