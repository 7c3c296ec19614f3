import { utf8 } from '@scure/base';
import type { Position } from '../board/position';
import { MAX_REGIONS } from '../board/rules';
import { titled } from '../board/title';
import { plainDigit, type Digit, type DigitReader } from './digits';

// What may follow the puzzle in an ID: its own colours and its title. Without them, every digit here is 0.

/** A byte is written as one more than it is, so that the title ends where the number does. */
const TITLE_BASE = 257;

export function lookDigits({ regions, title = '' }: Position): Digit[] {
  const colours = regions?.painted ? [...new Set(regions.map)] : [];
  return [
    plainDigit(Number(colours.length > 0), 2),
    ...colours.map((colour) => plainDigit(colour, MAX_REGIONS)),
    ...Array.from(utf8.decode(title), (byte) => plainDigit(byte + 1, TITLE_BASE)),
  ];
}

/** Nothing, if two regions have one colour or the title is not text. */
export function readLook(digits: DigitReader, position: Position): Position | undefined {
  const { size, regions } = position;
  const colours = digits.plain(2) === 1 && Array.from({ length: size }, () => digits.plain(MAX_REGIONS));
  if (colours && new Set(colours).size < size) return undefined;
  const bytes = [];
  while (!digits.done) bytes.push(digits.plain(TITLE_BASE) - 1);
  const painted = colours &&
    regions && { regions: { ...regions, map: regions.map.map((region) => colours[region]), painted: true } };
  try {
    return { ...position, ...painted, ...titled(utf8.encode(Uint8Array.from(bytes))) };
  } catch {
    return undefined;
  }
}
