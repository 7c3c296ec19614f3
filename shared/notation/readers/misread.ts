import { MAX_SIZE } from '../../board/size';
import { plainText, shorten } from '../../plain-text';

export const TOO_LONG = `This is too long for a title, or for a board within the limit, size ${MAX_SIZE}.`;
export const TOO_LARGE = `This board is larger than the limit, size ${MAX_SIZE}.`;
export const SIDE_BY_SIDE = 'Boards side by side cannot be read. Put them one below another.';

/** What a reader throws at a damaged board. */
export class Misread extends Error {
  /** Where the damage is, if not on the board's first line. */
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(cause);
    this.line = line;
  }
}

/** A piece of the text, fit to stand in a message. */
export function quote(text: string): string {
  return `"${plainText(shorten(text, 30))}"`;
}

export function checkSize(size: number): number {
  if (size > MAX_SIZE) throw new Misread(TOO_LARGE);
  if (size < 1) throw new Misread('This board has no squares.');
  return size;
}

/** What `read` gives, or the `Misread` that it throws. */
export function orMisread<Value>(read: () => Value): Value | Misread {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Misread) return thrown;
    throw thrown;
  }
}
