import { roughCount, roughDuration } from '@shared/solver/count/rough';
import { expect, test } from 'vitest';

test.each([
  [0n, '0'],
  [92n, '92'],
  [365_596n, '370,000'],
  [999_999n, '1 million'],
  [314_666_222_712n, '310 billion'],
  [2_207_893_435_808_352n, '2.2 quadrillion'],
  [5e22, '50 sextillion'],
])('%s is about %s', (count, words) => expect(roughCount(count)).toBe(words));

test.each([
  [0.2, '1 second'],
  [90, '90 seconds'],
  [600, '10 minutes'],
  [3 * 86_400, '3 days'],
  [1e15, '32 million years'],
])('%d seconds are about %s', (seconds, words) => expect(roughDuration(seconds)).toBe(words));
