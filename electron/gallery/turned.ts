import type { Position } from '@shared/board/position';
import type { Counted, CountProgress, Forecast } from '@shared/requests/gallery';
import { heatOf, type Sum } from '@shared/solver/count/tally';
import type { Turn } from '@shared/solver/count/turn';
import { drive } from '../workers/driver';
import { withGrace } from '../workers/grace';
import { timeLeft } from '../workers/pace';
import type { RunOptions, WorkerPool } from '../workers/pool';
import type { Pools } from '../workers/pools';

// What `Counter` does, for the solutions that a turn leaves unchanged. These counts are not stored.

export async function lookUpTurned(
  { searchPool, pool }: Pools,
  position: Position,
  turn: Turn,
  signal: AbortSignal,
): Promise<Counted | Forecast> {
  const { sum, total, seconds } = await searchPool.run(
    'sampleSymmetric',
    { position, turn },
    withGrace(signal),
  );
  return sum ? countedOf(position, sum) : { estimate: total, fraction: 0, seconds: seconds / pool.threads };
}

export async function countTurned(
  pool: WorkerPool,
  position: Position,
  turn: Turn,
  { signal, onProgress }: RunOptions<CountProgress>,
): Promise<Counted> {
  const secondsLeft = timeLeft();
  const { sum } = await drive(pool, position, 'map', {
    turn,
    signal,
    onProgress: ({ fraction }) => onProgress?.({ fraction, secondsLeft: secondsLeft(fraction) }),
  });
  return countedOf(position, sum);
}

function countedOf(position: Position, sum: Sum): Counted {
  return { total: Number(sum.total), heat: heatOf(position, sum), heatSeconds: 0 };
}
