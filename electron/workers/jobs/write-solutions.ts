import type { Solution } from '@shared/board/position';
import { batchesOf } from '@shared/gallery/list';
import { sliceBatches } from '@shared/gallery/slice';
import { SolutionWriter } from '@shared/notation/solution-writer';
import type { ExportOrder, ExportProgress } from '@shared/requests/gallery';
import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';

interface FileOrder extends ExportOrder {
  /** A file that exists and is empty. */
  readonly path: string;
  /** The solution before the first, if it is known. Otherwise the earlier ones are passed one by one. */
  readonly after?: Solution;
}

const REPORT_MS = 100;

/** Gives the number of solutions written. */
export function writeSolutions(order: FileOrder, report: (progress: ExportProgress) => void): number {
  // Opening without creating, so that an export cancelled just now cannot bring its file back.
  const file = openSync(order.path, 'r+');
  try {
    const written = stream(order, (chunk) => writeFileSync(file, chunk), report);
    fsyncSync(file);
    return written;
  } finally {
    closeSync(file);
  }
}

function stream(
  { format, first, count, after, ...list }: FileOrder,
  write: (chunk: Uint8Array) => void,
  report: (progress: ExportProgress) => void,
): number {
  const writer = new SolutionWriter(format, list.position.size);
  let written = 0;
  let reported = performance.now();
  for (const { solutions, skipped } of sliceBatches(batchesOf(list, after), after ? 0 : first - 1, count)) {
    for (const solution of solutions) {
      writer.add(solution);
      if (writer.full) write(writer.take());
    }
    written += solutions.length;
    if (performance.now() - reported < REPORT_MS) continue;
    report({ skipped, written });
    reported = performance.now();
  }
  write(writer.end());
  return written;
}
