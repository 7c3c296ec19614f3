import type { learnRequests } from '@shared/requests/algorithms';
import type { Services } from '../../app/services';
import type { Handlers } from '../handler';

export function learnHandlers({ pool }: Services): Handlers<typeof learnRequests> {
  return {
    survey: (subject, { signal }) => pool.run('survey', subject, { signal }),
    compare: (trial, { signal }) => pool.run('compare', trial, { signal }),
  };
}
