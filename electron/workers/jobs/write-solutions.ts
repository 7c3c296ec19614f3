import { batchesOf } from '@shared/gallery/list';
import { sliceBatches } from '@shared/gallery/slice';
import { SolutionWriter } from '@shared/notation/solution-writer';
import type { ExportOrder, ExportProgress } from '@shared/requests/gallery';
import type { Tally } from '@shared/solver/count/tally';
import { solutionAt } from '@shared/solver/list/numbering';
import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';

interface FileOrder extends ExportOrder {
  /** A file that exists and is empty. */
  readonly path: string;
  /** With the position's count, the first solution is found by its number, not by skipping those before it. */
  readonly tally?: Tally;
}

const REPORT_MS = 100;

/** Gives the number of solutions written. */
export function writeSolutions(
  { path, format, first, count, tally, ...list }: FileOrder,
  report: (progress: ExportProgress) => void,
): number {
  const numbered = tally && !list.distinct && !list.turn && !list.backwards;
  const after = numbered ? solutionAt(list.position, BigInt(first - 1), tally) : undefined;
  const writer = new SolutionWriter(format, list.position.size);
  let written = 0;
  let reported = performance.now();
  // Opening without creating, so that an export cancelled just now cannot bring its file back.
  const file = openSync(path, 'r+');
  try {
    for (const { solutions, skipped } of sliceBatches(batchesOf(list, after), after ? 0 : first - 1, count)) {
      for (const solution of solutions) {
        writer.add(solution);
        if (writer.full) writeFileSync(file, writer.take());
      }
      written += solutions.length;
      if (performance.now() - reported < REPORT_MS) continue;
      report({ skipped, written });
      reported = performance.now();
    }
    writeFileSync(file, writer.end());
    fsyncSync(file);
    return written;
  } finally {
    closeSync(file);
  }
}
