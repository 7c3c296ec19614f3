import { flushSync } from 'svelte';
import { afterEach, expect, test, vi } from 'vitest';
import { Dailies } from '../../../../renderer/state/dailies.svelte';
import { watched } from '../../../support/services.svelte';

afterEach(() => vi.useRealTimers());

test('the day turns at midnight while it is on show', () => {
  vi.useFakeTimers({ now: new Date(2027, 0, 2, 23, 59) });
  const dailies = new Dailies();
  const seen = watched(() => dailies.today);
  for (const minutes of [2, 24 * 60]) {
    vi.advanceTimersByTime(minutes * 60_000);
    flushSync();
  }
  expect(seen).toEqual(['2027-01-02', '2027-01-03', '2027-01-04']);
});
