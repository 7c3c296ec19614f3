/** What may fail for a reason that the player should read. `error` is a full sentence, or a value to be worded. */
export type Result<T, Why = string> = { readonly ok: true; readonly value: T } | Failure<Why>;

export interface Failure<Why = string> {
  readonly ok: false;
  readonly error: Why;
}

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<const Why>(error: Why): Failure<Why> {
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

/** How to word each code, from the values that go with it. */
type Wordings<Words> = Record<string, (...values: never[]) => Words>;

/** One of a table's codes and its values, such as `['no-such-column', 4, 9]`. It can cross from a worker. */
export type Coded<Table extends Wordings<unknown>> = {
  [Code in keyof Table]: readonly [Code, ...Parameters<Table[Code]>];
}[keyof Table];

export function inWords<Table extends Wordings<unknown>>(
  table: Table,
  [code, ...values]: Coded<Table>,
): ReturnType<Table[keyof Table]> {
  return table[code](...values) as ReturnType<Table[keyof Table]>;
}
