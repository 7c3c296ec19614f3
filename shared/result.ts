/** What may fail for a reason that the player should read. `error` is a full sentence. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export interface Failure {
  readonly ok: false;
  readonly error: string;
}

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(error: string): Failure {
  return { ok: false, error };
}

/** For callers that report failures by throwing. */
export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error);
  return result.value;
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
