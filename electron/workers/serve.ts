import { parentPort } from 'node:worker_threads';
import type { FromWorker, Job, ToWorker } from './job';

type AnyJob = (input: unknown, report: (progress: unknown) => void) => unknown;

function send(message: FromWorker): void {
  parentPort?.postMessage(message);
}

/** A job that throws ends its worker, and the pool reports that as it does any other death. */
export function serve(jobs: Record<string, Job>): void {
  parentPort?.on('message', ({ name, input }: ToWorker) => {
    const job = jobs[name] as AnyJob;
    void Promise.resolve(job(input, (progress) => send({ progress }))).then((answer) => send({ answer }));
  });
}
