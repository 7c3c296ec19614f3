import type { Requests } from '@shared/requests/protocol';
import type { MainServices } from '../app/services';
import { withGate } from './gate';
import type { Handlers } from './handler';
import { fileHandlers } from './handlers/files';
import { galleryHandlers } from './handlers/gallery';
import { progressHandlers } from './handlers/progress';
import { searchHandlers } from './handlers/searches';
import { storageHandlers } from './handlers/storage';

export function createHandlers(services: MainServices): Handlers<Requests> {
  const handlers = {
    ...storageHandlers(services),
    ...searchHandlers(services),
    ...galleryHandlers(services),
    ...progressHandlers(services),
    ...fileHandlers(services),
  };
  return withGate(handlers, services.library);
}
