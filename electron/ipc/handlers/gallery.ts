import type { galleryRequests } from '@shared/requests/gallery';
import type { Services } from '../../app/services';
import type { Handlers } from '../handler';

export function galleryHandlers(_services: Services): Handlers<typeof galleryRequests> {
  return {};
}
