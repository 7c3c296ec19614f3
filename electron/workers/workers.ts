import { availableParallelism } from 'node:os';
import type { JobAnswer, JobInput, JobProgress, RunOptions } from './job';
import { WorkerPool } from './pool';
import type { Jobs } from './jobs';

/** Each job's pool. Work that a player waits for never queues behind a count. */
const POOL_OF = {
  checkReport: 'quick',
  hint: 'quick',
  lastCompletable: 'quick',
  numberWin: 'quick',
  exampleOf: 'quick',
  assess: 'quick',
  reviewOf: 'quick',
  weakSpotOf: 'quick',
  walk: 'pages',
  solutionsFrom: 'pages',
  generate: 'search',
  practiceBoard: 'search',
  rivalSolutions: 'search',
  finishPuzzle: 'search',
  takeIn: 'search',
  markBoards: 'search',
  numberSolution: 'search',
  randomSolution: 'search',
  writeSolutions: 'search',
  survey: 'search',
  findTogether: 'decide',
  countTogether: 'long',
  summarise: 'long',
  indexRun: 'long',
  compare: 'long',
} as const satisfies Record<keyof Jobs, string>;

/** Most cancelled jobs end sooner than their worker could be replaced, so they get this long to do so. */
const GRACE_MS = 50;
const NEVER_BRIEF: readonly (keyof Jobs)[] = ['findTogether', 'countTogether'];

/** Runs each job on the pool that it belongs to. */
export class Workers {
  /** How many workers share a long search. */
  readonly threads: number;
  readonly #pools: Record<(typeof POOL_OF)[keyof Jobs], WorkerPool>;

  constructor(file: string, threads = availableParallelism()) {
    const pool = (size: number): WorkerPool => new WorkerPool(file, size);
    this.threads = threads;
    this.#pools = {
      quick: pool(1),
      pages: pool(1),
      search: pool(2),
      decide: pool(threads),
      long: pool(threads),
    };
  }

  run<Name extends keyof Jobs>(
    name: Name,
    input: JobInput<Jobs[Name]>,
    options: RunOptions<JobProgress<Jobs[Name]>> = {},
  ): Promise<JobAnswer<Jobs[Name]>> {
    const graceMs = NEVER_BRIEF.includes(name) ? 0 : GRACE_MS;
    const answer = this.#pools[POOL_OF[name]].run({ name, input }, options as RunOptions<unknown>, graceMs);
    return answer as Promise<JobAnswer<Jobs[Name]>>;
  }

  /** Starts a worker ahead of need, so that this job will not wait for one. */
  warm(name: keyof Jobs): void {
    this.#pools[POOL_OF[name]].warm();
  }
}
