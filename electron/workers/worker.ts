import { parentPort } from 'node:worker_threads';
import type { FromWorker, ToWorker } from './job';
import { jobs } from './jobs';

type AnyJob = (input: unknown, report: (progress: unknown) => void) => unknown;

function send(message: FromWorker): void {
  parentPort?.postMessage(message);
}

// A job that throws ends its worker, and the pool reports that as it does any other death.
parentPort?.on('message', ({ name, input }: ToWorker) => {
  const job = (jobs as Record<string, AnyJob>)[name];
  void Promise.resolve(job(input, (progress) => send({ progress }))).then((answer) => send({ answer }));
});
