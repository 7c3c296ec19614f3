import type { playRequests } from '@shared/requests/play';
import type { Services } from '../../app/services';
import type { Handlers } from '../handler';

export function playHandlers({ quickPool }: Services): Handlers<typeof playRequests> {
  return {
    // These three have budgets, and end sooner than a cancelled worker could be replaced.
    check: (attempt) => quickPool.run('checkReport', attempt),
    hint: (attempt) => quickPool.run('hint', attempt),
    numberWin: (solution) => quickPool.run('numberWin', solution),
    lastCompletable: (history, { signal }) => quickPool.run('lastCompletable', history, { signal }),
  };
}
