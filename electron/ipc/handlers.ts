import type { Requests } from '@shared/requests/protocol';
import type { Services } from '../app/services';
import { withGate } from './gate';
import type { Handlers } from './handler';
import { fileHandlers } from './handlers/files';
import { galleryHandlers } from './handlers/gallery';
import { algorithmHandlers } from './handlers/algorithms';
import { playHandlers } from './handlers/play';
import { progressHandlers } from './handlers/progress';
import { puzzleHandlers } from './handlers/puzzle';
import { storageHandlers } from './handlers/storage';

export function createHandlers(services: Services): Handlers<Requests> {
  const handlers = {
    ...storageHandlers(services),
    ...playHandlers(services),
    ...puzzleHandlers(services),
    ...galleryHandlers(services),
    ...algorithmHandlers(services),
    ...progressHandlers(services),
    ...fileHandlers(services),
  };
  return withGate(handlers, services.library);
}
