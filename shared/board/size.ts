import type { Result } from '../result';
import { parseWholeNumber } from '../whole-number';

/** A row of the largest board is one 32-bit word. */
export const MAX_SIZE = 32;

export function parseSize(text: string, least = 1, most = MAX_SIZE): Result<number> {
  return parseWholeNumber(text, 'The size', least, most);
}

export function sizeName(size: number): string {
  return `${size} × ${size}`;
}
