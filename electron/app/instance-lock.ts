import { app } from 'electron';
import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';

const RETRY_MS = 1000;

/**
 * Only the app that holds the lock writes the data. The lock is itself a file, so on a full or read-only disk
 * play begins without it, and it is taken as soon as the disk allows.
 */
export class InstanceLock {
  #state: 'wanted' | 'held' | 'lost' = 'wanted';

  /** False if the game is already running, in which case that one has been handed `file`. */
  takeAtLaunch(file: string | undefined): boolean {
    if (app.requestSingleInstanceLock({ file })) this.#state = 'held';
    else if (this.#diskProblem()) this.#keepTrying();
    else this.#state = 'lost';
    return this.#state !== 'lost';
  }

  /** Throws the reason why this app must not write. */
  claim(): void {
    const problem = this.#state === 'wanted' && this.#take();
    if (problem) throw problem;
    // The other app may have changed any file since this one read it, so the lock stays lost when that one quits.
    if (this.#state === 'lost') throw new Error('another Queenside has taken over the saved games');
  }

  #keepTrying(): void {
    setTimeout(() => this.#state === 'wanted' && this.#take() && this.#keepTrying(), RETRY_MS).unref();
  }

  /** Gives the disk's problem, if it has one. Otherwise the lock is held or lost from now on. */
  #take(): Error | undefined {
    const problem = this.#diskProblem();
    if (!problem) this.#state = app.requestSingleInstanceLock({}) ? 'held' : 'lost';
    return problem;
  }

  #diskProblem(): Error | undefined {
    const folder = app.getPath('userData');
    try {
      mkdirSync(folder, { recursive: true });
      rmdirSync(mkdtempSync(join(folder, 'probe-')));
      return undefined;
    } catch (error) {
      return error as Error;
    }
  }
}
