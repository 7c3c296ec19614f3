import { FAULTS, type Fault } from '../notation/faults';
import { MAX_TEXT } from '../notation/limit';
import { PICTURE_REFUSALS } from '../picture/refusal';
import { inWords, type Coded } from '../result';
import { groupDigits } from '../words';
import { MAX_FILE } from './limit';

/** Why a file or a paste gives no board and no game. */
export type Unreadable = Coded<typeof UNREADABLE>;

const MEGABYTE = 1024 * 1024;

export const UNREADABLE = {
  'too-much-text': () => `This text is larger than the limit, ${MAX_TEXT / MEGABYTE} MB.`,
  misread: (fault: Fault, line?: number) => onLine(line, inWords(FAULTS, fault)),

  'newer-game': () => 'This game is from a newer Queenside. Update to open it.',
  'too-many-moves': (most: number) =>
    `This game has more different moves than the limit, ${groupDigits(most)}.`,
  'damaged-game': () => 'This saved game is damaged.',

  'unknown-file': () => 'This is neither plain text nor a PNG or JPEG picture.',
  'too-large-file': () => `This file is larger than the limit, ${MAX_FILE / MEGABYTE} MB.`,
  'picture-format': (type: string) =>
    `This picture is in ${type.toUpperCase()} format, and only PNG and JPEG can be read.`,
  'too-many-pixels': (width: number, height: number, megapixels: number) =>
    `This picture has ${groupDigits(width)} × ${groupDigits(height)} pixels, which is more than the limit, ${megapixels} megapixels.`,
  'damaged-picture': () => 'This picture is damaged or incomplete, so it cannot be read.',
  ...PICTURE_REFUSALS,
};

export function onLine(line: number | undefined, sentence: string): string {
  return line ? `Line ${groupDigits(line)}: ${sentence}` : sentence;
}
