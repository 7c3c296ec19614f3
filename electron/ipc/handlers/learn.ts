import type { learnRequests } from '@shared/requests/learn';
import type { Services } from '../../app/services';
import type { Handlers } from '../handler';

export function learnHandlers(_services: Services): Handlers<typeof learnRequests> {
  return {};
}
