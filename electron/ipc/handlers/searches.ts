import { madeOrThrow } from '@shared/generate/refusal';
import type { algorithmRequests } from '@shared/requests/algorithms';
import type { playRequests } from '@shared/requests/play';
import type { puzzleRequests } from '@shared/requests/puzzle';
import type { MainServices } from '../../app/services';
import { Decider } from '../../workers/decide';
import type { Handlers } from '../handler';

type Searches = Handlers<typeof playRequests & typeof puzzleRequests & typeof algorithmRequests>;

/** The requests that need only the workers. */
export function searchHandlers({ workers }: MainServices): Searches {
  const decider = new Decider(workers);
  const check: Searches['check'] = (attempt, call) =>
    decider.decide((results) => workers.run('checkReport', { attempt, results }, call), call);
  return {
    check,
    solve: check,
    hint: (attempt, call) =>
      decider.decide((results) => workers.run('hint', { attempt, results }, call), call),
    lastCompletable: (history, call) =>
      decider.decide((results) => workers.run('lastCompletable', { ...history, results }, call), call),
    numberWin: (solution, call) => workers.run('numberWin', solution, call),
    generate: (request, call) => workers.run('generate', request, call).then(madeOrThrow),
    example: (topic, call) => workers.run('exampleOf', topic, call),
    assess: (position, call) => workers.run('assess', position, call),
    // Without the solutions themselves, which would give a puzzle away.
    tallySolutions: (position, call) =>
      workers.run('rivalSolutions', position, call).then(({ count, exact }) => ({ count, exact })),
    rivalSolutions: (position, call) => workers.run('rivalSolutions', position, call),
    finishPuzzle: (request, call) => workers.run('finishPuzzle', request, call).then(madeOrThrow),
    indexRun: (subject, call) => workers.run('indexRun', subject, call),
    compare: (trial, call) => workers.run('compare', trial, call),
  };
}
