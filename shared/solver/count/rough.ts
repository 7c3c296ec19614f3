import { groupDigits, plural } from '../../words';

/** No board has more solutions than 32 rooks have, which is 260 decillion. */
const SCALES = [
  'million',
  'billion',
  'trillion',
  'quadrillion',
  'quintillion',
  'sextillion',
  'septillion',
  'octillion',
  'nonillion',
  'decillion',
];

/** An estimate to two digits: "370,000", "2.2 quadrillion". */
export function roughCount(count: number | bigint): string {
  const rounded = Number(Number(count).toPrecision(2));
  if (rounded < 1e6) return groupDigits(Math.round(rounded));
  const scale = SCALES.findLastIndex((_, at) => rounded >= 1000 ** (at + 2));
  return `${Number((rounded / 1000 ** (scale + 2)).toPrecision(2))} ${SCALES[scale]}`;
}

/** Rounded down, so that it is never 100% too soon: "37%", or "0.04%" for work that has only begun. */
export function roughPercent(fraction: number): string {
  const percent = 100 * fraction;
  if (percent >= 1 || percent === 0) return `${Math.floor(percent)}%`;
  return `${Math.min(0.9, Number(percent.toPrecision(1)))}%`;
}

const UNITS = { year: 31_557_600, month: 2_629_800, day: 86_400, hour: 3_600, minute: 60 };

/** A time still to run, in the largest unit that it holds two of: "90 seconds", "3 months". */
export function roughDuration(seconds: number): string {
  const [unit, length] = Object.entries(UNITS).find(([, each]) => seconds >= 2 * each) ?? ['second', 1];
  const count = Math.max(1, Math.round(seconds / length));
  return count < 1000 ? plural(count, unit) : `${roughCount(count)} ${unit}s`;
}
