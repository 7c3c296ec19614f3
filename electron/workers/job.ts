/** Work for a worker thread. Its input, progress and answer must survive structured cloning. */
export type Job = (input: never, report: never) => unknown;

export type JobInput<J extends Job> = Parameters<J>[0];
export type JobAnswer<J extends Job> = Awaited<ReturnType<J>>;
export type JobProgress<J extends Job> =
  Parameters<J> extends [unknown, (progress: infer P) => void] ? P : never;

export interface RunOptions<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface ToWorker {
  readonly name: string;
  readonly input: unknown;
}

export type FromWorker = { readonly progress: unknown } | { readonly answer: unknown };
