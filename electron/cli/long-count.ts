import type { Position } from '@shared/board/position';
import { MAPPING_COST } from '@shared/solver/count';
import { estimate } from '@shared/solver/estimate';
import { roughCount, roughDuration } from '@shared/solver/rough';
import type { Sum } from '@shared/solver/tally';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { drive, type Checkpoint } from '../workers/driver';
import { timeLeft } from '../workers/pace';
import { WorkerPool } from '../workers/pool';

/** With this many queens to place, progress is too slow to tell the time left at first. */
const ESTIMATED_ROWS = 20;

/** A terminal shows one line of progress, which is gone at the end. */
export async function longCount(position: Position, mapped: boolean, mostThreads: number): Promise<Sum> {
  const threads = Math.min(mostThreads, availableParallelism());
  // This thread has no window to serve, so it counts too, and is well under way before its workers are.
  const pool = new WorkerPool(join(import.meta.dirname, 'worker.cjs'), threads - 1);
  const onProgress = process.stderr.isTTY
    ? progressLine(position, (mapped ? MAPPING_COST : 1) / threads)
    : undefined;
  onProgress?.({ fraction: 0 });
  const { sum } = await drive(pool, position, mapped ? 'map' : 'count', { here: true, onProgress });
  if (onProgress) show('');
  return sum;
}

function progressLine(position: Position, cost: number): (reached: Pick<Checkpoint, 'fraction'>) => void {
  const guess = position.size - position.queens.length >= ESTIMATED_ROWS ? estimate(position) : undefined;
  const secondsLeft = timeLeft(guess && guess.seconds * cost);
  return ({ fraction }) => {
    const seconds = secondsLeft(fraction);
    if (seconds === undefined) return;
    const pace = `${Math.floor(fraction * 100)}% counted, about ${roughDuration(seconds)} left`;
    show(guess ? `${pace}. Estimate: ${roughCount(guess.total)} solutions` : pace);
  };
}

function show(line: string): void {
  // A line that wrapped could not be written over.
  process.stderr.cursorTo(0);
  process.stderr.write(line.slice(0, (process.stderr.columns || Infinity) - 1));
  process.stderr.clearLine(1);
}
