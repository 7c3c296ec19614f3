import { isUndecided, type Undecided, type SearchResult } from '@shared/solver/check/undecided';
import { drive } from './driver';
import type { RunOptions } from './job';
import type { Workers } from './workers';

/** Enough for the hints that follow a hard Check to need no search of their own. */
const MOST_REMEMBERED = 20;

/** Gets answers that may hang on a hard position, by searching for as long as that takes. */
export class Decider {
  readonly #workers: Workers;
  readonly #here: boolean;
  #remembered: readonly SearchResult[] = [];

  /** With `here`, the calling thread searches too. */
  constructor(workers: Workers, here = false) {
    this.#workers = workers;
    this.#here = here;
  }

  /** Asks until the answer is decided. Each hard position is searched on all of the threads. */
  async decide<Answer>(
    ask: (results: readonly SearchResult[]) => Answer | Undecided | Promise<Answer | Undecided>,
    { signal, onProgress }: RunOptions<{ fraction: number }>,
  ): Promise<Answer> {
    for (let results = this.#remembered; ;) {
      const answer = await ask(results);
      if (!isUndecided(answer)) return answer;
      const { solution } = await drive(this.#workers, answer.hardPosition, 'find', {
        signal,
        here: this.#here,
        onProgress: ({ fraction }) => onProgress?.({ fraction }),
      });
      results = [{ position: answer.hardPosition, solution }, ...results];
      this.#remembered = results.slice(0, MOST_REMEMBERED);
    }
  }
}
