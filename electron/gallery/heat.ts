import type { Position } from '@shared/board/position';
import { heatFrom, type Heat } from '@shared/gallery/heat';
import { clamp, range } from '@shared/range';
import type { HeatProgress } from '@shared/requests/gallery';
import type { RunOptions, WorkerPool } from '../workers/pool';

/** Shares this small take a moment each, so the map fills in steadily and other jobs get their turn. */
const SOLUTIONS_IN_A_PART = 200_000;
const MOST_PARTS = 2_000;
const REPORT_MS = 150;

/** Maps a position's `total` solutions on all of the pool's threads. */
export async function heatOnPool(
  pool: WorkerPool,
  position: Position,
  total: number,
  { signal, onProgress }: RunOptions<HeatProgress>,
): Promise<Heat> {
  const parts = clamp(Math.ceil(total / SOLUTIONS_IN_A_PART), 1, MOST_PARTS);
  const waiting = range(parts);
  let samples: Heat = Array<number>(position.size ** 2).fill(0);
  let done = 0;
  let reported = -Infinity;

  async function takeParts(): Promise<void> {
    for (let part; (part = waiting.pop()) !== undefined;) {
      const sample = await pool.run('sampleHeat', { position, part, parts }, { signal });
      samples = samples.map((sum, square) => sum + sample[square]);
      if (++done === parts || performance.now() - reported < REPORT_MS) continue;
      reported = performance.now();
      onProgress?.({ fraction: done / parts, heat: heatFrom(samples, position, total) });
    }
  }

  // After a failure the other threads find nothing left to take.
  await Promise.all(range(pool.threads).map(takeParts)).finally(() => (waiting.length = 0));
  return heatFrom(samples, position, total);
}
