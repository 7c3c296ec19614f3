import { fail, ok, type Result } from '../result';

/** A row of the largest board is one 32-bit word. */
export const MAX_SIZE = 32;

export function parseSize(text: string, least = 1, most = MAX_SIZE): Result<number> {
  const typed = text.trim();
  const size = Number(typed);
  if (/^\d+$/.test(typed) && size >= least && size <= most) return ok(size);
  const rule = `The size must be a whole number from ${least} to ${most}`;
  return fail(typed === '' ? `${rule}.` : `${rule}, not "${typed}".`);
}

export function sizeName(size: number): string {
  return `${size} × ${size}`;
}
