import { isDoubt, type Doubt, type Finding } from '@shared/solver/check/findings';
import { drive } from './driver';
import type { RunOptions, WorkerPool } from './pool';

/** Enough for the hints that follow a hard Check to need no search of their own. */
const MOST_REMEMBERED = 20;

/** Gets answers that may hang on a hard position, by searching for as long as that takes. */
export class Decider {
  readonly #pool: WorkerPool;
  readonly #here: boolean;
  #remembered: readonly Finding[] = [];

  /** With `here`, the calling thread searches too. */
  constructor(pool: WorkerPool, here = false) {
    this.#pool = pool;
    this.#here = here;
  }

  /** Asks until the answer is no doubt. Each doubt is settled on all of the pool's threads. */
  async decide<Answer>(
    ask: (findings: readonly Finding[]) => Answer | Doubt | Promise<Answer | Doubt>,
    { signal, onProgress }: RunOptions<{ fraction: number }>,
  ): Promise<Answer> {
    for (let findings = this.#remembered; ;) {
      const answer = await ask(findings);
      if (!isDoubt(answer)) return answer;
      const { solution } = await drive(this.#pool, answer.doubt, 'find', {
        signal,
        here: this.#here,
        onProgress: ({ fraction }) => onProgress?.({ fraction }),
      });
      findings = [{ position: answer.doubt, solution }, ...findings];
      this.#remembered = findings.slice(0, MOST_REMEMBERED);
    }
  }
}
