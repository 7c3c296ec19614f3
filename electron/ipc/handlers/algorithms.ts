import type { algorithmRequests } from '@shared/requests/algorithms';
import type { Services } from '../../app/services';
import type { Handlers } from '../handler';

export function algorithmHandlers({ pool }: Services): Handlers<typeof algorithmRequests> {
  return {
    indexRun: (subject, { signal }) => pool.run('indexRun', subject, { signal }),
    compare: (trial, { signal }) => pool.run('compare', trial, { signal }),
  };
}
