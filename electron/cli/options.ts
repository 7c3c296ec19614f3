import { parseWholeNumber } from '@shared/whole-number';
import { orBadInput } from './bad-input';

/** A parser for commander: `.option('--limit <M>', '…', wholeNumber('--limit', 1))`. */
export function wholeNumber(option: string, least: number, most?: number): (text: string) => number {
  return (text) => orBadInput(parseWholeNumber(text, option, least, most));
}
