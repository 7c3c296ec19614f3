/** 14772512 → "14,772,512". `Intl` would add 10 ms or more to every start of the command. */
export function groupDigits(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 queen", "1,024 queens". */
export function plural(count: number | bigint, one: string, many = `${one}s`): string {
  return `${groupDigits(count)} ${Number(count) === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With a true minus sign. */
export function signed(number: number): string {
  return String(number).replace('-', '−');
}
