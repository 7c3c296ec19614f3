import type { RequestName } from '@shared/protocol';
import { ask, type Input, type Progress, type Reply } from './ask';

/** The answer to the latest request of one kind. Asking again cancels the request before and drops its reply. */
export class Query<Name extends RequestName> {
  value: Reply<Name> | undefined = $state.raw();
  progress: Progress<Name> | undefined = $state.raw();
  error: string | undefined = $state();
  busy = $state(false);

  readonly #name: Name;
  #latest: AbortController | undefined;

  constructor(name: Name) {
    this.#name = name;
  }

  /** Gives the reply, or nothing if the request failed or was overtaken. The old value stays meanwhile. */
  async run(input: Input<Name>): Promise<Reply<Name> | undefined> {
    this.cancel();
    const { signal } = (this.#latest = new AbortController());
    this.busy = true;
    const reply = await ask(this.#name, input, { signal, onProgress: (now) => (this.progress = now) });
    if (signal.aborted) return undefined;
    const value = reply.ok ? reply.value : undefined;
    this.busy = false;
    this.value = value;
    this.error = reply.ok ? undefined : reply.error;
    return value;
  }

  cancel(): void {
    this.#latest?.abort();
    this.busy = false;
    this.progress = undefined;
    this.error = undefined;
  }

  clear(): void {
    this.cancel();
    this.value = undefined;
  }

  /** During a component's set-up: asks whenever `input` changes, and cancels when the component goes. */
  follow(input: () => Input<Name>): this {
    $effect(() => {
      void this.run(input());
      return () => this.clear();
    });
    return this;
  }
}
