/** Moves that come closer together than this share one write. */
const GATHER_MS = 50;
const RETRY_MS = 2000;

export interface Timing {
  /** Goes behind everything that is waiting, for a file that refers to others. */
  readonly last?: boolean;
  /** Runs only once all before it have worked, as a deletion must. */
  readonly needsEarlierWrites?: boolean;
  readonly withinMs?: number;
}

interface PendingWrite extends Timing {
  readonly run: () => Promise<void>;
}

export interface DiskOwner {
  /** Hears the first error, and `undefined` once everything has been written after all. */
  onTrouble(error: unknown): void;
  /** Throws unless the data is this process's to write. */
  claim?(): void;
}

/** Does work on the disk in the background, in the order asked, and keeps trying while the disk refuses. */
export class Disk {
  readonly #owner: DiskOwner;
  readonly #pending = new Map<string, PendingWrite>();
  #timer: NodeJS.Timeout | undefined;
  #due = Infinity;
  #working = Promise.resolve();
  #troubled = false;

  constructor(owner: DiskOwner) {
    this.#owner = owner;
  }

  /** Takes the place in the queue of any work that is waiting under the same name. */
  put(name: string, run: () => Promise<void>, timing: Timing = {}): void {
    if (timing.last) this.#pending.delete(name);
    this.#pending.set(name, { ...timing, run });
    this.#schedule(Math.max(GATHER_MS, timing.withinMs ?? 0));
  }

  /** Tries once to do all that waits, and says whether that worked. */
  async flush(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#due = Infinity;
    await (this.#working = this.#working.then(() => this.#runAll()));
    return !this.#troubled;
  }

  #schedule(delayMs: number): void {
    if (this.#due <= performance.now() + delayMs) return;
    this.#due = performance.now() + delayMs;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), delayMs).unref();
  }

  async #runAll(): Promise<void> {
    let trouble: unknown;
    for (const [name, write] of [...this.#pending]) {
      if (write.needsEarlierWrites && trouble) continue;
      try {
        this.#owner.claim?.();
        await write.run();
        if (this.#pending.get(name) === write) this.#pending.delete(name);
      } catch (error) {
        trouble ??= error;
      }
    }
    if (Boolean(trouble) !== this.#troubled) this.#owner.onTrouble(trouble);
    this.#troubled = Boolean(trouble);
    if (trouble) this.#schedule(RETRY_MS);
  }
}
