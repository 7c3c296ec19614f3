import { Worker } from 'node:worker_threads';
import type { FromWorker, JobAnswer, JobInput, JobProgress, ToWorker } from './job';
import type { Jobs } from './jobs';

export interface RunOptions<Progress> {
  /** Aborting ends the job's worker, wherever it is. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** An idle worker holds about 10 MB, so it is let go after a while. */
const IDLE_MS = 120_000;

/** Runs jobs in order on up to `threads` workers, which start when first needed. */
export class WorkerPool {
  readonly threads: number;
  readonly #workerFile: string;
  readonly #idle = new Map<Worker, NodeJS.Timeout>();
  readonly #waiting = new Set<() => void>();
  #running = 0;

  constructor(workerFile: string, threads: number) {
    this.#workerFile = workerFile;
    this.threads = threads;
  }

  async run<Name extends keyof Jobs>(
    name: Name,
    input: JobInput<Jobs[Name]>,
    options: RunOptions<JobProgress<Jobs[Name]>> = {},
  ): Promise<JobAnswer<Jobs[Name]>> {
    await this.#turn(options.signal);
    try {
      options.signal?.throwIfAborted();
      const worker = this.#take();
      const answer = await runOnWorker(worker, { name, input }, options as RunOptions<unknown>);
      this.#release(worker);
      return answer as JobAnswer<Jobs[Name]>;
    } finally {
      this.#passTurn();
    }
  }

  /** Starts a worker ahead of need, so that the next job does not wait for one. */
  warm(): void {
    if (this.#running === 0) this.#release(this.#take());
  }

  async #turn(signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    if (this.#running < this.threads) {
      this.#running++;
      return;
    }
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(start);
        reject(signal?.reason as Error);
      };
      const start = (): void => {
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      this.#waiting.add(start);
      signal?.addEventListener('abort', leave);
    });
  }

  #passTurn(): void {
    for (const next of this.#waiting) {
      this.#waiting.delete(next);
      return next();
    }
    this.#running--;
  }

  #take(): Worker {
    for (const worker of this.#idle.keys()) {
      this.#forget(worker);
      worker.ref();
      return worker;
    }
    const worker = new Worker(this.#workerFile);
    const forget = (): void => this.#forget(worker);
    return worker.on('exit', forget).on('error', forget);
  }

  #release(worker: Worker): void {
    const retire = (): void => {
      this.#forget(worker);
      void worker.terminate();
    };
    worker.unref();
    this.#idle.set(worker, setTimeout(retire, IDLE_MS).unref());
  }

  #forget(worker: Worker): void {
    clearTimeout(this.#idle.get(worker));
    this.#idle.delete(worker);
  }
}

/** One job on one worker, from the request to the answer, the abort or the worker's death. */
function runOnWorker(
  worker: Worker,
  job: ToWorker,
  { signal, onProgress }: RunOptions<unknown>,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const detach = (): void => {
      worker.off('message', onMessage).off('error', onDeath).off('exit', onDeath);
      signal?.removeEventListener('abort', onAbort);
    };
    const onMessage = (message: FromWorker): void => {
      if ('progress' in message) return onProgress?.(message.progress);
      detach();
      resolve(message.answer);
    };
    const onDeath = (cause: unknown): void => {
      detach();
      reject(new Error('The solver stopped unexpectedly. Please try again.', { cause }));
    };
    const onAbort = (): void => {
      detach();
      void worker.terminate();
      reject(signal?.reason as Error);
    };
    worker.on('message', onMessage).on('error', onDeath).on('exit', onDeath);
    signal?.addEventListener('abort', onAbort);
    worker.postMessage(job);
  });
}
