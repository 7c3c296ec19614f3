import type { Position } from '@shared/board/position';
import type { Counted, CountProgress, Forecast } from '@shared/requests/gallery';
import { heatOf, type Sum } from '@shared/solver/count/tally';
import type { Turn } from '@shared/solver/count/turn';
import { drive } from '../workers/driver';
import { timeLeft } from '../workers/pace';
import type { RunOptions } from '../workers/job';
import type { Workers } from '../workers/workers';

// What `Counter` does, for the solutions that a turn leaves unchanged. These counts are not stored.

export async function lookUpTurned(
  workers: Workers,
  position: Position,
  turn: Turn,
  signal: AbortSignal,
): Promise<Counted | Forecast> {
  const { sum, total, seconds } = await workers.run('sampleSymmetric', { position, turn }, { signal });
  return sum
    ? countedOf(position, sum)
    : { estimate: total, fraction: 0, seconds: seconds / workers.threads };
}

export async function countTurned(
  workers: Workers,
  position: Position,
  turn: Turn,
  { signal, onProgress }: RunOptions<CountProgress>,
): Promise<Counted> {
  const secondsLeft = timeLeft();
  const { sum } = await drive(workers, position, 'map', {
    turn,
    signal,
    onProgress: ({ fraction }) => onProgress?.({ fraction, secondsLeft: secondsLeft(fraction) }),
  });
  return countedOf(position, sum);
}

function countedOf(position: Position, sum: Sum): Counted {
  return { total: Number(sum.total), heat: heatOf(position, sum), heatSeconds: 0 };
}
