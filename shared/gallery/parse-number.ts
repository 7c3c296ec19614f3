import { fail, ok, type Result } from '../result';
import { groupDigits } from '../words';

/** Plain digits, or groups of three parted by commas or by spaces of any width. */
const NUMBER = /^#?(\d+|\d{1,3}([,\s]\d{3})+)$/;

/** A solution's number as a player types it: "1000", "1,000", "1 000" or "#1,000". */
export function parseNumber(text: string, least: number, most: number): Result<number> {
  const number = Number(text.replace(/\D/g, ''));
  if (NUMBER.test(text.trim()) && number >= least && number <= most) return ok(number);
  return fail(`Type a whole number from ${groupDigits(least)} to ${groupDigits(most)}.`);
}
