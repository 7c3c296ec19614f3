import { fail, messageOf, ok } from '@shared/result';
import { flushSync } from 'svelte';
import { onTestFinished } from 'vitest';

/** An `ask` that plain functions answer. Replies are cloned, as they are across IPC. `ask.calls` lists the requests. */
export function fakeAsk(handlers) {
  const ask = async (name, input, options = {}) => {
    ask.calls.push({ name, input, signal: options.signal });
    try {
      return ok(
        structuredClone(
          await handlers[name](structuredClone(input), {
            ...options,
            signal: options.signal ?? new AbortController().signal,
          }),
        ),
      );
    } catch (thrown) {
      return fail(messageOf(thrown));
    }
  };
  ask.calls = [];
  return ask;
}

/** Builds state that has effects, as a component would. They end with the test. */
export function withEffects(build) {
  let built;
  onTestFinished($effect.root(() => void (built = build())));
  flushSync();
  return built;
}

/** Each value that a component reading this would be shown. */
export function watched(read) {
  const seen = [];
  withEffects(() => {
    $effect(() => void seen.push(read()));
  });
  return seen;
}
