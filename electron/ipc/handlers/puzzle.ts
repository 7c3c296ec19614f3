import type { puzzleRequests } from '@shared/requests/puzzle';
import { valueOf } from '@shared/result';
import type { Services } from '../../app/services';
import type { Handlers } from '../handler';

export function puzzleHandlers({ pool, quickPool }: Services): Handlers<typeof puzzleRequests> {
  return {
    generate: (request, { signal }) => pool.run('generate', request, { signal }).then(valueOf),

    assess: (position) => quickPool.run('assess', position),
    makeUnique: (position, { signal }) => pool.run('makeUnique', position, { signal }).then(valueOf),
  };
}
