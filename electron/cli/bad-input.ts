import type { Result } from '@shared/result';

/** Thrown anywhere in a command, it ends the run with its message on standard error and exit code 2. */
export class BadInput extends Error {}

export function orBadInput<T>(result: Result<T>): T {
  if (!result.ok) throw new BadInput(result.error);
  return result.value;
}
