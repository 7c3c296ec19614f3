import type { algorithmRequests } from '@shared/requests/algorithms';
import type { Services } from '../../app/services';
import type { Handlers } from '../handler';

export function algorithmHandlers({ workers }: Services): Handlers<typeof algorithmRequests> {
  return {
    indexRun: (subject, call) => workers.run('indexRun', subject, call),
    compare: (trial, call) => workers.run('compare', trial, call),
  };
}
