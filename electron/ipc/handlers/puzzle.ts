import { madeOrThrow } from '@shared/generate/refusal';
import type { puzzleRequests } from '@shared/requests/puzzle';
import type { Services } from '../../app/services';
import type { Handlers } from '../handler';

export function puzzleHandlers({ workers }: Services): Handlers<typeof puzzleRequests> {
  return {
    generate: (request, call) => workers.run('generate', request, call).then(madeOrThrow),
    example: (topic, call) => workers.run('exampleOf', topic, call),
    assess: (position, call) => workers.run('assess', position, call),
    makeUnique: (position, call) => workers.run('makeUnique', position, call).then(madeOrThrow),
  };
}
