import type { Command } from '../commands';
import type { Incoming } from '../exchange/content';
import type { Amendment } from '../play/game-update';
import type { Result } from '../result';
import type { RequestName, Requests } from './protocol';
import type { InputOf, ReplyOf } from './request';

// The preload holds this file, and is loaded at each launch, so it imports only types.

/** Everything that the main process may tell the window unasked. */
export type DesktopEvent =
  | { readonly kind: 'progress'; readonly id: number; readonly progress: unknown }
  | { readonly kind: 'command'; readonly command: Command }
  /** False while the window is minimised or hidden, or the machine sleeps. */
  | { readonly kind: 'presence'; readonly present: boolean }
  | { readonly kind: 'incoming'; readonly incoming: Result<Incoming> }
  | { readonly kind: 'amended'; readonly amendment: Amendment }
  | { readonly kind: 'notice'; readonly text: string }
  /** Why saving fails, or nothing once it works again. */
  | { readonly kind: 'saving'; readonly problem?: string };

export const CHANNELS = { request: 'request', cancel: 'cancel', listen: 'listen', event: 'event' } as const;

/** `window.queenside`. The caller numbers its requests. */
export interface Bridge {
  readonly ask: <Name extends RequestName>(
    id: number,
    name: Name,
    input: InputOf<Requests[Name]>,
  ) => Promise<Result<ReplyOf<Requests[Name]>>>;
  /** Sends a pasted or dropped `File` to the main process, so that the page need not read it. */
  handOver(id: number, name: string, file: object): Promise<Result<Incoming>>;
  cancel(id: number): void;
  listen(listener: (event: DesktopEvent) => void): void;
}
