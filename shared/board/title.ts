import { plainText, shorten } from '../plain-text';

export const MAX_PUZZLE_TITLE = 40;

/** Any text as a puzzle's title, to spread into its position. Blank text gives none. */
export function titled(text = ''): { title?: string } {
  const title = shorten(plainText(text.replace(/\p{Surrogate}/gu, '')), MAX_PUZZLE_TITLE);
  return title ? { title } : {};
}
