import { EventEmitter, on, once } from 'node:events';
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
  async run(job: ToWorker, { signal, onProgress }: RunOptions<unknown>, graceMs: number): Promise<unknown> {
    while (this.#running >= this.#size) await once(this.#queue, 'vacancy', { signal });
    signal?.throwIfAborted();
    const worker = this.#take();
    const overdue = new AbortController();
    const startGrace = (): void => void setTimeout(() => overdue.abort(), graceMs);
    signal?.addEventListener('abort', startGrace);
    this.#running++;
    try {
      worker.postMessage(job);
      for await (const event of on(worker, 'message', { signal: overdue.signal, close: ['exit'] })) {
        const [message] = event as [FromWorker];
        if ('answer' in message) {
          this.#release(worker);
          return message.answer;
        }
        if (!signal?.aborted) onProgress?.(message.progress);
      }
      throw new Error('The worker exited.');
    } catch (cause) {
      void worker.terminate();
      signal?.throwIfAborted();
      // A failure of the disk comes with its code, for the caller to word.
      if (cause instanceof Object && 'syscall' in cause) throw cause as NodeJS.ErrnoException;
      throw new Error('The solver stopped unexpectedly. Please try again.', { cause });
    } finally {
      signal?.removeEventListener('abort', startGrace);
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
