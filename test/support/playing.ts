import { lastCompletable } from '@shared/play/rewind';
import { practiceBoard } from '@shared/journey/practice';
import { assess } from '@shared/generate/assess';
import { generate } from '@shared/generate/generate';
import { findHint } from '@shared/hint/hint';
import { valueOf } from '@shared/result';
import { check } from '@shared/solver/check/check';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { storageHandlers } from '../../electron/ipc/handlers/storage';
import { openStore } from '../../electron/storage/store';
import { createServices } from '../../renderer/app/create-services';
import { squareNamed } from './boards';
import { oracleSolutions } from './oracle';
import { fakeAsk, withEffects } from './services.svelte';

vi.mock('electron', () => ({ nativeTheme: {} }));

/** The window's real state over a real store, with no window and no workers. `handlers` replace the usual answers. */
export async function startPlaying(handlers = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'queenside-'));
  const store = openStore(folder, { onNotice() {}, onTrouble() {} });
  onTestFinished(async () => {
    await store.folder.flush();
    rmSync(folder, { recursive: true });
  });
  const ask = fakeAsk({
    ...storageHandlers({ store, workers: { warm() {} } }),
    generate: (request) => valueOf(generate(request)),
    practice: (request) => valueOf(practiceBoard(request)),
    assess: (position) => assess(position),
    check: (attempt) => ({ verdict: check(attempt) }),
    hint: (attempt) => findHint(attempt),
    lastCompletable: ({ puzzle, moves }) => lastCompletable(puzzle, moves),
    ...handlers,
  });
  const answer = async (name, input) => valueOf(await ask(name, input));
  const launch = async () => {
    const session = await answer('resume');
    const services = withEffects(() => createServices(ask, session));
    const { current } = services;
    const square = (name) => squareNamed(name, current.size);
    const put = (holding, ...names) => names.forEach((name) => current.mark({ [holding]: [square(name)] }));
    const solve = () =>
      oracleSolutions(current.position, 1)[0].forEach((col, row) => current.mark({ queen: [{ row, col }] }));
    return { ...services, answer, square, put, solve, relaunch: launch };
  };
  return launch();
}

/** Lets replies that are on their way arrive. */
export const settled = () => setImmediate();
