import type * as v from 'valibot';

/** One kind of request: the schema that its input must pass, and the types of what comes back. */
export interface RequestSpec<Input, Reply, Progress> {
  readonly input: v.GenericSchema<unknown, Input>;
  /** Never set: it only carries the types. */
  readonly types?: { readonly reply: Reply; readonly progress: Progress };
}

interface RequestDraft<Input> {
  gives<Reply = undefined, Progress = never>(): RequestSpec<Input, Reply, Progress>;
}

/** `takes(sizeSchema).gives<bigint, CountProgress>()` */
export function takes<Input>(input: v.GenericSchema<unknown, Input>): RequestDraft<Input> {
  return { gives: () => ({ input }) };
}

export type InputOf<R> = R extends RequestSpec<infer Input, unknown, unknown> ? Input : never;
export type ReplyOf<R> = R extends RequestSpec<unknown, infer Reply, unknown> ? Reply : never;
export type ProgressOf<R> = R extends RequestSpec<unknown, unknown, infer Progress> ? Progress : never;
