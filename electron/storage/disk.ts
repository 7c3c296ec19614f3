import { rm } from 'node:fs/promises';
import { writeAtomically } from './write-atomically';

/** Moves that come closer together than this share one write. */
const GATHER_MS = 50;
const RETRY_MS = 2000;

/** What becomes of a file: its text, made only when the write is due, or null to delete it. */
type Content = (() => string) | null;

/** Writes files in the background, in the order asked, and keeps trying while the disk refuses. */
export class Disk {
  readonly #onTrouble: (error: unknown) => void;
  readonly #pending = new Map<string, Content>();
  #timer: NodeJS.Timeout | undefined;
  #writing = Promise.resolve();
  #troubled = false;

  /** `onTrouble` hears the first error, and `undefined` once everything has been written after all. */
  constructor(onTrouble: (error: unknown) => void) {
    this.#onTrouble = onTrouble;
  }

  /** A file that is already waiting keeps its place in the queue, unless `last` is set. */
  put(path: string, content: Content, last = false): void {
    if (last) this.#pending.delete(path);
    this.#pending.set(path, content);
    this.#schedule(GATHER_MS);
  }

  /** The text that is waiting to be written: null for a deletion, undefined if nothing waits. */
  peek(path: string): string | null | undefined {
    const content = this.#pending.get(path);
    return content && content();
  }

  waiting(): string[] {
    return [...this.#pending.keys()];
  }

  /** Tries once to write all that waits, and says whether that worked. */
  async flush(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await (this.#writing = this.#writing.then(() => this.#writeAll()));
    return !this.#troubled;
  }

  #schedule(delayMs: number): void {
    this.#timer ??= setTimeout(() => void this.flush(), delayMs).unref();
  }

  async #writeAll(): Promise<void> {
    let trouble: unknown;
    for (const [path, content] of [...this.#pending]) {
      // A deletion may rest on a write before it, and can wait.
      if (!content && trouble) continue;
      try {
        await (content ? writeAtomically(path, content()) : rm(path, { force: true }));
        if (this.#pending.get(path) === content) this.#pending.delete(path);
      } catch (error) {
        trouble ??= error;
      }
    }
    if (Boolean(trouble) !== this.#troubled) this.#onTrouble(trouble);
    this.#troubled = Boolean(trouble);
    if (trouble) this.#schedule(RETRY_MS);
  }
}
