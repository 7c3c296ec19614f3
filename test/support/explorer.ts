import { preferencesSchema } from '@shared/stored/preferences';
import * as v from 'valibot';
import { vi } from 'vitest';
import { galleryJobs as jobs } from '../../electron/workers/jobs/gallery';
import { Settings } from '../../renderer/state/settings.svelte';
import { Explorer } from '../../renderer/state/solutions/explorer.svelte';
import { fakeAsk } from './services.svelte';

/** An open explorer whose requests the real jobs answer on this thread. A count that is not quick would take a year. */
export function openExplorer(size, handlers = {}) {
  const ask = fakeAsk({
    savePreferences: () => undefined,
    lookUpCount: (what) => {
      const counted = what.position.size < 14 && jobs.survey(what);
      return counted?.heat ? { counted } : { forecast: { estimate: 10n ** 10n, fraction: 0, seconds: 3e7 } };
    },
    walkSolutions: jobs.walk,
    solutionsFrom: (page) => jobs.solutionsFrom(page)[0],
    randomSolution: jobs.randomSolution,
    ...handlers,
  });
  const settings = new Settings(ask, v.parse(preferencesSchema, { solutionsSize: size }));
  const explorer = new Explorer(ask, settings);
  explorer.open();
  return { ask, settings, explorer };
}

/** The solutions that a gallery would draw from index `from` up to `to`. */
export async function shown({ pages }, from, to) {
  pages.want([[from, to]]);
  await vi.waitUntil(() => !pages.lacks([from, to]), { interval: 1, timeout: 10_000 });
  return Array.from({ length: to - from }, (_, at) => pages.at(from + at)).filter(Boolean);
}

/** Waits for every reply that is not held back. */
export const settled = () => new Promise((resolve) => setTimeout(resolve));
