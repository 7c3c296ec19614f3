import type { playRequests } from '@shared/requests/play';
import type { Services } from '../../app/services';
import { Decider } from '../../workers/decide';
import type { Handlers } from '../handler';

export function playHandlers({ workers }: Services): Handlers<typeof playRequests> {
  const decider = new Decider(workers);
  const check: Handlers<typeof playRequests>['check'] = (attempt, call) =>
    decider.decide((results) => workers.run('checkReport', { attempt, results }, call), call);
  return {
    check,
    solve: check,
    hint: (attempt, call) =>
      decider.decide((results) => workers.run('hint', { attempt, results }, call), call),
    lastCompletable: (history, call) =>
      decider.decide((results) => workers.run('lastCompletable', { ...history, results }, call), call),
    numberWin: (solution, call) => workers.run('numberWin', solution, call),
  };
}
