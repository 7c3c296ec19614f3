import { valueOf } from '@shared/result';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import { Counts } from '../../electron/gallery/counts';
import { createHandlers } from '../../electron/ipc/handlers';
import { Library } from '../../electron/library/library';
import { Inbox } from '../../electron/storage/incoming';
import { openStore } from '../../electron/storage/store';
import { jobs as realJobs } from '../../electron/workers/jobs';
import { createServices } from '../../renderer/state/services';
import { squareNamed } from './boards';
import { oracleSolutions } from './oracle';
import { fakeAsk, withEffects } from './services.svelte';

vi.mock('electron', () => ({ nativeTheme: {} }));

/** The window's real state over a real store, with the real handlers and no window. The arguments replace the usual answers. */
export async function startPlaying(jobs = {}, handlers = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'queenside-'));
  const store = openStore(folder, { onNotice() {}, onTrouble() {} });
  onTestFinished(async () => {
    await store.folder.flush();
    rmSync(folder, { recursive: true });
  });
  const workers = {
    jobs: [],
    warm() {},
    async run(name, input, options = {}) {
      workers.jobs.push(name);
      return name in jobs ? jobs[name](input, options) : realJobs[name](input, () => {});
    },
  };
  let latest;
  const library = new Library(store.games, workers, {
    onAmended: (amendment) => latest.current.amend(structuredClone(amendment)),
    onError: (error) => expect.soft(error).toBeUndefined(),
  });
  const counts = new Counts(store.folder);
  const dialogs = { savePdf: async () => 'Puzzles.pdf' };
  const inbox = new Inbox();
  const ask = fakeAsk({
    ...createHandlers({ store, counts, library, workers, dialogs, inbox }),
    ...handlers,
  });
  const answer = async (name, input) => valueOf(await ask(name, input));
  const launch = async () => {
    const session = await answer('resume');
    const services = withEffects(() => createServices(ask, session));
    const { current } = (latest = services);
    const square = (name) => squareNamed(name, current.size);
    const put = (holding, ...names) => names.forEach((name) => current.mark({ [holding]: [square(name)] }));
    const solve = () =>
      oracleSolutions(current.position, 1)[0].forEach((col, row) => current.mark({ queen: [{ row, col }] }));
    return {
      ...services,
      folder,
      store,
      counts,
      library,
      workers,
      dialogs,
      inbox,
      answer,
      square,
      put,
      solve,
      relaunch: launch,
    };
  };
  return launch();
}

/** Lets replies that are on their way arrive. */
export const settled = () => setImmediate();
