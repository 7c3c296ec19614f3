import type { InputOf, ProgressOf, ReplyOf } from '@shared/requests/request';
import type { BrowserWindow } from 'electron';

export interface Call<Progress> {
  /** Aborted when the window cancels the request, reloads or closes. */
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
  /** The parent for native dialogs. */
  readonly window: BrowserWindow;
}

export type AnyHandler = (input: unknown, call: Call<unknown>) => unknown;

type Answer<Reply> = Reply | Promise<Reply>;

/** A handler's input has passed its schema. The message of what it throws is shown to the player. */
export type Handlers<Requests> = {
  [Name in keyof Requests]: (
    input: InputOf<Requests[Name]>,
    call: Call<ProgressOf<Requests[Name]>>,
    // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- lets a handler pass on a void call
  ) => Answer<[ReplyOf<Requests[Name]>] extends [undefined] ? void : ReplyOf<Requests[Name]>>;
};
