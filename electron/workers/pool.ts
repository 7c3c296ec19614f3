import { EventEmitter, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { FromWorker, RunOptions, ToWorker } from './job';

/** An idle worker holds about 10 MB, so it is ended after a while. */
const IDLE_MS = 120_000;

/** Runs jobs in order on up to `size` workers, which start when first needed. */
export class WorkerPool {
  readonly #file: string;
  readonly #size: number;
  readonly #idle = new Map<Worker, NodeJS.Timeout>();
  readonly #queue = new EventEmitter().setMaxListeners(0);
  #running = 0;

  constructor(file: string, size: number) {
    this.#file = file;
    this.#size = size;
  }

  /** A job that is still running `graceMs` after its signal aborts loses its worker. */
  async run(job: ToWorker, options: RunOptions<unknown>, graceMs: number): Promise<unknown> {
    const { signal } = options;
    while (this.#running >= this.#size) await once(this.#queue, 'vacancy', { signal });
    signal?.throwIfAborted();
    const worker = this.#take();
    this.#running++;
    try {
      const answer = await runOn(worker, job, options, graceMs);
      this.#release(worker);
      return answer;
    } catch (cause) {
      void worker.terminate();
      signal?.throwIfAborted();
      // A failure of the disk comes with its code, for the caller to word.
      if (cause instanceof Object && 'syscall' in cause) throw cause as NodeJS.ErrnoException;
      throw new Error('The solver stopped unexpectedly. Please try again.', { cause });
    } finally {
      this.#running--;
      this.#queue.emit('vacancy');
    }
  }

  warm(): void {
    if (this.#running === 0) this.#release(this.#take());
  }

  #take(): Worker {
    for (const worker of this.#idle.keys()) {
      this.#forget(worker);
      worker.ref();
      return worker;
    }
    const worker = new Worker(this.#file);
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

/** Plain listeners, since the buffers of `events.on` cost a player who scrolls through pages 30 MB. */
function runOn(
  worker: Worker,
  job: ToWorker,
  { signal, onProgress }: RunOptions<unknown>,
  graceMs: number,
): Promise<unknown> {
  let detach: (() => void) | undefined;
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error('The worker gave no answer.'));
    const startGrace = (): void => void setTimeout(giveUp, graceMs);
    const hear = (message: FromWorker): void => {
      if ('answer' in message) resolve(message.answer);
      else if (!signal?.aborted) onProgress?.(message.progress);
    };
    detach = () => {
      worker.off('message', hear).off('error', reject).off('exit', giveUp);
      signal?.removeEventListener('abort', startGrace);
    };
    signal?.addEventListener('abort', startGrace);
    worker.on('message', hear).on('error', reject).on('exit', giveUp).postMessage(job);
  }).finally(detach);
}
