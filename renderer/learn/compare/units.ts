const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

export function timeText(milliseconds: number): string {
  if (milliseconds >= 1000) return `${THREE_DIGITS.format(milliseconds / 1000)} s`;
  if (milliseconds >= 1) return `${THREE_DIGITS.format(milliseconds)} ms`;
  return `${THREE_DIGITS.format(milliseconds * 1000)} µs`;
}

/** "10K", "1M". */
export function shortCount(count: number): string {
  return COMPACT.format(count);
}

export function ratioText(time: number, fastest: number): string {
  return time === fastest ? 'fastest' : `${THREE_DIGITS.format(time / fastest)} times as long`;
}
