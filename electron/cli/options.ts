import { BadInput } from './bad-input';

/** A parser for commander: `.option('--limit <M>', '…', wholeNumber('--limit', 1))`. */
export function wholeNumber(option: string, least: number, most?: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= least && number <= (most ?? Number.MAX_SAFE_INTEGER)) return number;
    const unbounded = most === undefined && !(number > Number.MAX_SAFE_INTEGER);
    const bounds = unbounded ? `${least} up` : `${least} to ${most ?? Number.MAX_SAFE_INTEGER}`;
    throw new BadInput(`${option} must be a whole number from ${bounds}, not "${text}".`);
  };
}
