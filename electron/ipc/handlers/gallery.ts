import { emptyPosition, isEmpty, type Position, type Solution } from '@shared/board/position';
import type { Format } from '@shared/notation/format';
import type { Counted, galleryRequests } from '@shared/requests/gallery';
import { saveWithDialog } from '../../app/save-dialog';
import type { Services } from '../../app/services';
import { Counts, type StoredCount } from '../../gallery/counts';
import { exportName, exportSolutions } from '../../gallery/export';
import { heatOnPool } from '../../gallery/heat';
import { countOnPool } from '../../solver/count';
import { WorkerPool } from '../../solver/pool';
import { writeAtomically } from '../../storage/write-atomically';
import type { Handlers } from '../handler';

/** A heat map lists the solutions that a count only counts, and takes about this many times as long. */
const HEAT_COST = 2;
/** Most jobs here end sooner than a cancelled worker could be replaced. */
const GRACE_MS = 50;

const PNG = { name: 'PNG picture', extensions: ['png'] };
const TEXT = { name: 'Text', extensions: ['txt'] };
const FILTERS: Partial<Record<Format, typeof TEXT>> = {
  json: { name: 'JSON', extensions: ['json'] },
  csv: { name: 'CSV', extensions: ['csv'] },
};

export function galleryHandlers({ store, pool, workerFile }: Services): Handlers<typeof galleryRequests> {
  const counts = new Counts(store.folder);
  // Turning a page must not wait for a count, nor for a solution's number or an export.
  const pagePool = new WorkerPool(workerFile, 1);
  const errandPool = new WorkerPool(workerFile, 2);

  const solutionsFrom = (
    on: WorkerPool,
    page: { position: Position; number: number; count: number },
    signal: AbortSignal,
  ): Promise<readonly Solution[]> =>
    counts.withTally(page.position, (tally) =>
      on.run('solutionsFrom', { ...page, tally }, withGrace(signal)),
    );

  return {
    async lookUpCount(position, { signal }) {
      const stored = counts.find(position);
      if (stored) return summaryOf(stored);
      const totals = await pool.run('quickTotals', position, withGrace(signal));
      if (totals) return { ...totals, heatSeconds: 0 };
      signal.throwIfAborted();
      const { total, seconds } = await pool.run('estimate', position, withGrace(signal));
      return { estimate: total, seconds: seconds / pool.threads };
    },

    async countSolutions(position, call) {
      const started = performance.now();
      const { total, prefixes } = await countOnPool(pool, position, call);
      const count = {
        position,
        total: Number(total),
        seconds: (performance.now() - started) / 1000,
        prefixes: [...prefixes].map(([prefix, solutions]): [string, number] => [prefix, Number(solutions)]),
        // Not cancelled, so that leaving now cannot lose a finished count.
        families: isEmpty(position)
          ? Number(await pool.run('countDistinct', { size: position.size, total }))
          : undefined,
      };
      counts.add(count);
      return summaryOf(count);
    },

    async heatMap({ position, total }, { signal, onProgress }) {
      const stored = counts.find(position)?.heat;
      if (stored) return stored;
      const heat = await heatOnPool(pool, position, total, { ...withGrace(signal), onProgress });
      counts.addHeat(position, heat);
      return heat;
    },

    walkSolutions: (way, { signal }) => pagePool.run('walk', way, withGrace(signal)),
    solutionsFrom: (page, { signal }) => solutionsFrom(pagePool, page, signal),
    randomSolution: (position) => errandPool.run('randomSolution', position),
    numberSolution: (solution, { signal }) =>
      counts.withTally(emptyPosition(solution.length), (tally) =>
        errandPool.run('numberSolution', { solution, tally }, withGrace(signal)),
      ),

    async exportSolutions(order, call) {
      const { position, distinct, first, format } = order;
      let written: number | undefined;
      await saveWithDialog(call.window, exportName(order), FILTERS[format] ?? TEXT, async (path) => {
        call.onProgress({ skipped: 0, written: 0 });
        const numbered = first > 1 && !distinct && counts.find(position);
        const before = { position, number: first - 1, count: 1 };
        const after = numbered ? (await solutionsFrom(errandPool, before, call.signal))[0] : undefined;
        written = await exportSolutions(errandPool, { ...order, after }, path, call);
      });
      return written;
    },

    savePicture: ({ name, png }, { window }) =>
      saveWithDialog(window, name, PNG, (path) => writeAtomically(path, png)),
  };
}

function summaryOf({ total, families, seconds, heat }: StoredCount): Counted {
  return { total, families, heatSeconds: heat ? 0 : seconds * HEAT_COST };
}

function withGrace(signal: AbortSignal): { signal: AbortSignal } {
  const later = new AbortController();
  signal.addEventListener('abort', () => setTimeout(() => later.abort(), GRACE_MS));
  return { signal: signal.aborted ? signal : later.signal };
}
