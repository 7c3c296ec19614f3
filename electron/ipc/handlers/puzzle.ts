import type { puzzleRequests } from '@shared/requests/puzzle';
import { valueOf } from '@shared/result';
import type { Services } from '../../app/services';
import { withGrace } from '../../workers/grace';
import type { Handlers } from '../handler';

export function puzzleHandlers({ searchPool, quickPool }: Services): Handlers<typeof puzzleRequests> {
  return {
    generate: (request, { signal }) => searchPool.run('generate', request, { signal }).then(valueOf),
    practice: (request, { signal }) => searchPool.run('practiceBoard', request, { signal }).then(valueOf),
    example: (topic, { signal }) => quickPool.run('exampleOf', topic, withGrace(signal)),
    assess: (position, { signal }) => quickPool.run('assess', position, withGrace(signal)),
    makeUnique: (position, { signal }) => searchPool.run('makeUnique', position, { signal }).then(valueOf),
  };
}
