import type { RequestName } from '@shared/requests/protocol';
import { untrack } from 'svelte';
import type { Ask, Input, Progress, Reply } from './ask';
import { Task } from './task.svelte';

/** A task of one request, which keeps its latest answer. */
export class Query<Name extends RequestName> extends Task {
  progress: Progress<Name> | undefined = $state.raw();

  #value: Reply<Name> | undefined = $state.raw();
  readonly #name: Name;

  constructor(ask: Ask, name: Name) {
    super(ask);
    this.#name = name;
  }

  /** The old answer stays while a new one is on its way, but not once that has failed. */
  get value(): Reply<Name> | undefined {
    return this.error === undefined ? this.#value : undefined;
  }

  /** Gives the reply, or nothing if the request failed or was overtaken. */
  run(input: Input<Name>): Promise<Reply<Name> | undefined> {
    return this.start(
      async (request) => (this.#value = await request(this.#name, input, (now) => (this.progress = now))),
    );
  }

  override cancel(): void {
    if (untrack(() => this.error) !== undefined) this.#value = undefined;
    super.cancel();
    this.progress = undefined;
  }

  clear(): void {
    this.cancel();
    this.#value = undefined;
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
