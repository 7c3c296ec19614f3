import type { playRequests } from '@shared/requests/play';
import type { Services } from '../../app/services';
import { Decider } from '../../workers/decide';
import { withGrace } from '../../workers/grace';
import type { Handlers } from '../handler';

export function playHandlers({ quickPool, decidePool }: Services): Handlers<typeof playRequests> {
  const decider = new Decider(decidePool);
  return {
    check: (attempt, call) =>
      decider.decide(
        (results) => quickPool.run('checkReport', { attempt, results }, withGrace(call.signal)),
        call,
      ),
    hint: (attempt, call) =>
      decider.decide((results) => quickPool.run('hint', { attempt, results }, withGrace(call.signal)), call),
    lastCompletable: (history, call) =>
      decider.decide(
        (results) => quickPool.run('lastCompletable', { ...history, results }, withGrace(call.signal)),
        call,
      ),
    numberWin: (solution, { signal }) => quickPool.run('numberWin', solution, withGrace(signal)),
  };
}
