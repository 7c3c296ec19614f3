import { roughCount, roughDuration, roughPercent } from '@shared/solver/count/rough';
import { expect, test } from 'vitest';

test.each([
  [0n, '0'],
  [92n, '92'],
  [365_596n, '370,000'],
  [999_999n, '1 million'],
  [314_666_222_712n, '310 billion'],
  [2_207_893_435_808_352n, '2.2 quadrillion'],
  [5e22, '50 sextillion'],
  [5.5e25, '55 septillion'],
  [1e24, '1 septillion'],
  [1e27, '1 octillion'],
  [1e30, '1 nonillion'],
  [1e33, '1 decillion'],
  // 32!, which no board can pass.
  [263_130_836_933_693_530_167_218_012_160_000_000n, '260 decillion'],
])('%s is about %s', (count, words) => expect(roughCount(count)).toBe(words));

test.each([
  [0.2, '1 second'],
  [90, '90 seconds'],
  [600, '10 minutes'],
  [3 * 86_400, '3 days'],
  [1e15, '32 million years'],
])('%d seconds are about %s', (seconds, words) => expect(roughDuration(seconds)).toBe(words));

test.each([
  [0, '0%'],
  [1 / 8038, '0.01%'],
  [0.004, '0.4%'],
  [0.0099, '0.9%'],
  [0.375, '37%'],
  [0.9999, '99%'],
])('%d of the work is %s', (fraction, words) => expect(roughPercent(fraction)).toBe(words));
