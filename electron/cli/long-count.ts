import type { Position } from '@shared/board/position';
import { roughCount, roughDuration } from '@shared/solver/rough';
import type { Tally } from '@shared/solver/tally';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { countOnPool, type CountProgress } from '../solver/count';
import { WorkerPool } from '../solver/pool';

/** Counts on worker threads. A terminal shows one line of progress, which is gone at the end. */
export async function countWithProgress(position: Position, threads: number): Promise<Tally> {
  const pool = new WorkerPool(
    join(import.meta.dirname, 'worker.cjs'),
    Math.min(threads, availableParallelism()),
  );
  if (!process.stderr.isTTY) return countOnPool(pool, position);
  try {
    return await countOnPool(pool, position, { onProgress: (progress) => show(describe(progress)) });
  } finally {
    show('');
  }
}

function describe({ fraction, secondsLeft, estimate }: CountProgress): string {
  const pace = `${Math.floor(fraction * 100)}% counted, about ${roughDuration(secondsLeft)} left`;
  return estimate === undefined ? pace : `${pace}. Estimate: ${roughCount(estimate)} solutions`;
}

function show(line: string): void {
  // A line that wrapped could not be written over.
  process.stderr.cursorTo(0);
  process.stderr.write(line.slice(0, (process.stderr.columns || Infinity) - 1));
  process.stderr.clearLine(1);
}
