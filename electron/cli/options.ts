import { TURNS } from '@shared/solver/turn';
import { parseWholeNumber } from '@shared/whole-number';
import { Option } from 'commander';
import { orBadInput } from './bad-input';

/** A parser for commander: `.option('--limit <M>', '…', wholeNumber('--limit', 1))`. */
export function wholeNumber(option: string, least: number, most?: number): (text: string) => number {
  return (text) => orBadInput(parseWholeNumber(text, option, least, most));
}

export function symmetryOption(): Option {
  return new Option('--symmetry <TURN>', 'only those that this turn leaves unchanged').choices(TURNS);
}
