import type { Solution } from '@shared/board/position';
import { SolutionWriter } from '@shared/notation/solution-writer';
import type { ExportOrder, ExportProgress } from '@shared/requests/gallery';
import { listBatches } from '@shared/solver/listing';
import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';

interface Task extends ExportOrder {
  /** A file that exists and is empty. */
  readonly path: string;
  /** The solution before the first, if it is known. Otherwise the earlier ones are passed one by one. */
  readonly after?: Solution;
}

const REPORT_MS = 100;

/** An error loses its `code` on the way out of a worker, so it comes back as plain data. */
type Written = number | Pick<NodeJS.ErrnoException, 'code' | 'message'>;

/** Gives the number of solutions written, or what went wrong with the disk. */
export function writeSolutions(task: Task, report: (progress: ExportProgress) => void): Written {
  try {
    // Opening without creating, so that an export cancelled just now cannot bring its file back.
    const file = openSync(task.path, 'r+');
    try {
      const written = stream(task, (chunk) => writeFileSync(file, chunk), report);
      fsyncSync(file);
      return written;
    } finally {
      closeSync(file);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return { code, message };
  }
}

function stream(
  { position, distinct, format, first, count, after }: Task,
  write: (chunk: Uint8Array) => void,
  report: (progress: ExportProgress) => void,
): number {
  const writer = new SolutionWriter(format, position.size);
  let skipped = after ? first - 1 : 0;
  let written = 0;
  let reported = performance.now();
  for (const batch of listBatches(position, { distinct, after })) {
    const early = Math.min(batch.length, first - 1 - skipped);
    skipped += early;
    for (let at = early; at < batch.length && written < count; at++, written++) {
      writer.add(batch[at]);
      if (writer.full) write(writer.take());
    }
    if (written === count) break;
    if (performance.now() - reported < REPORT_MS) continue;
    report({ skipped, written });
    reported = performance.now();
  }
  write(writer.end());
  return written;
}
