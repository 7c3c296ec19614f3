import type { RequestName } from '@shared/requests/protocol';
import { fail, messageOf, valueOf, type Failure } from '@shared/result';
import type { Ask, Input, Progress, Reply } from './ask';

/** `ask` within a task. It throws if the request fails or the task is overtaken, which ends the work there. */
export type Request = <Name extends RequestName>(
  name: Name,
  input: Input<Name>,
  onProgress?: (progress: Progress<Name>) => void,
) => Promise<Reply<Name>>;

/** A wait longer than this shows itself. */
const PATIENCE_MS = 300;

/** Work of one or more requests, where only the latest counts. This is the one place that drops a stale reply. */
export class Task {
  busy = $state(false);
  /** Busy for long enough that the player should see it, and be offered Stop. */
  slow = $state(false);
  error: string | undefined = $state();

  readonly #ask: Ask;
  #latest: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  /** Cancels the work before. Gives this work's result, or nothing if it failed or was overtaken. */
  async start<Value>(work: (request: Request) => Promise<Value>): Promise<Value | undefined> {
    this.cancel();
    const { signal } = (this.#latest = new AbortController());
    // The work ends as soon as it is cancelled, however long the other side takes to notice.
    const cancelled = new Promise<Failure>((resolve) =>
      signal.addEventListener('abort', () => resolve(fail('Cancelled.'))),
    );
    this.busy = true;
    this.#timer = setTimeout(() => (this.slow = true), PATIENCE_MS);
    try {
      return await work(async (name, input, onProgress) => {
        const reply = await Promise.race([this.#ask(name, input, { signal, onProgress }), cancelled]);
        signal.throwIfAborted();
        return valueOf(reply);
      });
    } catch (thrown) {
      if (!signal.aborted) this.error = messageOf(thrown);
      return undefined;
    } finally {
      if (!signal.aborted) this.#markIdle();
    }
  }

  cancel(): void {
    this.#latest?.abort();
    this.#markIdle();
    this.error = undefined;
  }

  #markIdle(): void {
    clearTimeout(this.#timer);
    this.busy = false;
    this.slow = false;
  }
}
