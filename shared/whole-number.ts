import { fail, ok, type Result } from './result';
import { groupDigits } from './words';

/** Plain digits, or groups of three separated by commas or by spaces of any width. */
const NUMBER = /^#?(\d+|\d{1,3}([,\s]\d{3})+)$/;

/** A number as people type it: "1000", "1,000", "1 000" or "#1,000". `subject` starts the refusal. */
export function parseWholeNumber(
  text: string,
  subject: string,
  least: number,
  most?: number,
): Result<number> {
  const typed = text.trim();
  const number = NUMBER.test(typed) ? Number(typed.replace(/\D/g, '')) : NaN;
  const limit = most ?? Number.MAX_SAFE_INTEGER;
  if (number >= least && number <= limit) return ok(number);
  const upTo = most !== undefined || number > limit ? `to ${groupDigits(limit)}` : 'up';
  const rule = `${subject} must be a whole number from ${groupDigits(least)} ${upTo}`;
  return fail(typed === '' ? `${rule}.` : `${rule}, not "${typed}".`);
}
