function threeDigits(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function timeText(milliseconds: number): string {
  if (milliseconds >= 1000) return `${threeDigits(milliseconds / 1000)} s`;
  if (milliseconds >= 1) return `${threeDigits(milliseconds)} ms`;
  return `${threeDigits(milliseconds * 1000)} µs`;
}

/** "10K", "1M". */
export function shortCount(count: number): string {
  return count.toLocaleString('en', { notation: 'compact' });
}

export function ratioText(time: number, fastest: number): string {
  return time === fastest ? 'fastest' : `${threeDigits(time / fastest)} times as long`;
}
