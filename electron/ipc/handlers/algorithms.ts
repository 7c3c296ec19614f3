import type { algorithmRequests } from '@shared/requests/algorithms';
import type { Services } from '../../app/services';
import type { Handlers } from '../handler';

export function algorithmHandlers({ pool }: Services): Handlers<typeof algorithmRequests> {
  return {
    survey: (subject, { signal }) => pool.run('survey', subject, { signal }),
    compare: (trial, { signal }) => pool.run('compare', trial, { signal }),
  };
}
