import type { Command } from '../commands';
import type { Incoming } from '../exchange/content';
import type { Amendment } from '../play/game-update';
import { fileRequests } from './files';
import { galleryRequests } from './gallery';
import { algorithmRequests } from './algorithms';
import { playRequests } from './play';
import { progressRequests } from './progress';
import { puzzleRequests } from './puzzle';
import type { InputOf, ReplyOf } from './request';
import { storageRequests } from './storage';
import type { Result } from '../result';

/** Everything that the window may ask of the main process. */
export const REQUESTS = {
  ...storageRequests,
  ...playRequests,
  ...puzzleRequests,
  ...galleryRequests,
  ...algorithmRequests,
  ...progressRequests,
  ...fileRequests,
};

export type Requests = typeof REQUESTS;
export type RequestName = keyof Requests;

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

/** `window.queenside`: a method for each request. The caller numbers its requests. */
export type Bridge = {
  [Name in RequestName]: (
    id: number,
    input: InputOf<Requests[Name]>,
  ) => Promise<Result<ReplyOf<Requests[Name]>>>;
} & {
  /** Sends a pasted or dropped `File` to the main process, so that the page need not read it. */
  handOver(id: number, name: string, file: object): Promise<Result<Incoming>>;
  cancel(id: number): void;
  listen(listener: (event: DesktopEvent) => void): void;
};
