import type { Incoming } from '@shared/exchange/content';
import type { Bridge, DesktopEvent } from '@shared/requests/bridge';
import type { RequestName, Requests } from '@shared/requests/protocol';
import type { InputOf, ProgressOf, ReplyOf } from '@shared/requests/request';
import { fail, type Result } from '@shared/result';

// The only file that knows that there is a desktop shell behind the page.

declare global {
  interface Window {
    readonly queenside: Bridge;
  }
}

export type Input<Name extends RequestName> = InputOf<Requests[Name]>;
export type Reply<Name extends RequestName> = ReplyOf<Requests[Name]>;
export type Progress<Name extends RequestName> = ProgressOf<Requests[Name]>;

interface AskOptions<Name extends RequestName> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress<Name>) => void;
}

const listeners = new Set<(event: DesktopEvent) => void>();
let connected = false;
let lastId = 0;

/** Returns the way to stop listening. Events wait in the main process for the first listener. */
export function listen(listener: (event: DesktopEvent) => void): () => void {
  listeners.add(listener);
  if (!connected) window.queenside.listen((event) => listeners.forEach((each) => each(event)));
  connected = true;
  return () => listeners.delete(listener);
}

/** Leaves a pasted or dropped file with the main process, unread by the page. */
export function handOver(name: string, file: File): Promise<Result<Incoming>> {
  return window.queenside.handOver(++lastId, name, file);
}

export type Ask = typeof ask;

/** The input must be plain data: a `$state` proxy cannot be cloned. */
export async function ask<Name extends RequestName>(
  name: Name,
  input: Input<Name>,
  { signal, onProgress }: AskOptions<Name> = {},
): Promise<Result<Reply<Name>>> {
  if (signal?.aborted) return fail('Cancelled.');
  const id = ++lastId;
  const cancel = (): void => window.queenside.cancel(id);
  const stopListening =
    onProgress &&
    listen((event) => {
      if (event.kind === 'progress' && event.id === id && !signal?.aborted)
        onProgress(event.progress as Progress<Name>);
    });
  signal?.addEventListener('abort', cancel);
  try {
    return await window.queenside.ask(id, name, input);
  } finally {
    signal?.removeEventListener('abort', cancel);
    stopListening?.();
  }
}
