import { exportBytes } from '@shared/notation/solution-writer';
import type { ExportOrder, ExportProgress } from '@shared/requests/gallery';
import type { Tally } from '@shared/solver/count/tally';
import type { RunOptions } from '../workers/job';
import type { Workers } from '../workers/workers';
import { demandRoom } from '../storage/disk-problem';

/** Streams solutions from a worker into a file, and gives the number written. */
export async function exportSolutions(
  workers: Workers,
  order: ExportOrder & { readonly tally?: Tally },
  path: string,
  options: RunOptions<ExportProgress>,
): Promise<number> {
  options.onProgress?.({ skipped: 0, written: 0 });
  await demandRoom(path, exportBytes(order.format, order.position.size, order.count));
  const written = await workers.run('writeSolutions', { ...order, path }, options);
  if (written === 0) throw new Error('there are no solutions in that range');
  return written;
}

/** "Queenside 8x8 families" */
export function exportName({ position, distinct, turn }: ExportOrder): string {
  const what = distinct ? 'families' : turn ? `${turn} turn solutions` : 'solutions';
  return `Queenside ${position.size}x${position.size} ${what}`;
}

/** The kind of file, as the Save dialog wants it. */
export function exportKind({ format }: ExportOrder): { name: string; extensions: string[] } {
  if (format === 'json' || format === 'csv') return { name: format.toUpperCase(), extensions: [format] };
  return { name: 'Text', extensions: ['txt'] };
}
