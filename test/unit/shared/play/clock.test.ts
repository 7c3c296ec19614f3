import { Clock, clockText } from '@shared/play/clock';
import { expect, test } from 'vitest';

test('the clock counts only while it runs, and not across a sleep', () => {
  let now = 0;
  const clock = new Clock(() => now);
  const after = (ms) => ((now += ms), clock.read());
  clock.set(500);
  expect(after(1000)).toBe(500);
  clock.run(true);
  expect(after(1000)).toBe(1500);
  expect(after(3_600_000)).toBe(1500);
  now += 250;
  clock.run(false);
  expect(after(1000)).toBe(1750);
});

test.each([
  [999, '0:00'],
  [161_000, '2:41'],
  [3_761_000, '1:02:41'],
])('%i ms reads %s', (ms, text) => expect(clockText(ms)).toBe(text));
