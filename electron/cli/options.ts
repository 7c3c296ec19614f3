import { TURNS } from '@shared/solver/count/turn';
import { parseWholeNumber } from '@shared/whole-number';
import { groupDigits } from '@shared/words';
import { Option } from 'commander';
import { BadInput, orBadInput } from './bad-input';

/** A parser for commander: `.option('--limit <M>', '…', numberParser('--limit', 1))`. */
export function numberParser(option: string, least: number, most?: number): (text: string) => number {
  return (text) => orBadInput(parseWholeNumber(text, option, least, most));
}

export function symmetryOption(): Option {
  return new Option('--symmetry <TURN>', 'only those that this turn leaves unchanged').choices(TURNS);
}

/** Eleven days, well within what a timer can hold. */
const MOST_SECONDS = 1_000_000;

export function timeoutOption(): Option {
  return new Option('--timeout <SECONDS>', 'call a board undecided after searching it for this long')
    .default(10)
    .argParser((text) => {
      if (Number(text) > 0 && Number(text) <= MOST_SECONDS) return Number(text);
      throw new BadInput(
        `--timeout must be a number of seconds above 0, up to ${groupDigits(MOST_SECONDS)}.`,
      );
    });
}
