import { secondsPerPiece, timeLeft } from '@shared/solver/count/pace';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** What is said each second of a count that takes 1,000. */
function readings(estimate) {
  const left = timeLeft(estimate);
  return Array.from({ length: 101 }, (_, second) => {
    const seconds = left(second / 1000);
    vi.advanceTimersByTime(1000);
    return seconds;
  });
}

test('a wrong estimate gives way to the pace without a jump', () => {
  const said = readings(2500);
  expect(said[0]).toBe(2500);
  for (let at = 1; at < said.length; at++) expect(said[at] / said[at - 1]).toBeGreaterThan(0.85);
  expect(said[100] / 900).toBeLessThan(1.1);
});

test('rounds that are interrupted do not slow the pace', () => {
  let rounds = 0;
  const seconds = secondsPerPiece(() => {
    vi.advanceTimersByTime(++rounds % 2 ? 1 : 20);
    return 100;
  });
  expect(seconds).toBe(0.001 / 100);
});

test('with no estimate, it waits until the pace is known', () => {
  const said = readings(undefined);
  expect(said[1]).toBeUndefined();
  expect(said[100]).toBeCloseTo(900);
});
