import { MAX_SIZE } from '../../board/size';
import { groupDigits } from '../../words';
import { plainText, shorten } from '../plain-text';

/** What a reader throws at text that is no board. */
export class Misread extends Error {
  constructor(line: number, cause: string) {
    super(`Line ${groupDigits(line)}: ${cause}`);
  }
}

/** A piece of the text, fit to stand in a message. */
export function quote(text: string): string {
  return `"${plainText(shorten(text, 30))}"`;
}

export function tooLarge(line: number): Misread {
  return new Misread(line, `This board is larger than the limit, size ${MAX_SIZE}.`);
}

export function sideBySide(line: number): Misread {
  return new Misread(line, 'Boards side by side cannot be read. Put them one below another.');
}

export function checkSize(size: number, line: number): number {
  if (size > MAX_SIZE) throw tooLarge(line);
  if (size < 1) throw new Misread(line, 'This board has no squares.');
  return size;
}
