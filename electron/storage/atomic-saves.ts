import { plainText } from '@shared/plain-text';
import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { realpath, rename, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, format, join, parse } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { diskProblem } from './disk-problem';
import { Document } from './document';
import type { Folder } from './folder';

/** On Windows, a virus scanner holds a new file for a moment, and it cannot be renamed until it lets go. */
const RENAME_PAUSES_MS = [50, 200, 750, 2000];

/** Only delete paths with our temporary name. */
const DRAFT = /[\\/]queenside-[\da-f-]{36}\.part$/;

/** Saves the player's files whole or not at all, each by way of a draft beside it. */
export class AtomicSaves {
  readonly #folder: Folder;
  /** The drafts being written, so that the next launch can delete what a kill leaves behind. */
  readonly #open: Document<string[]>;

  constructor(folder: Folder) {
    this.#folder = folder;
    const schema = v.array(v.pipe(v.string(), v.regex(DRAFT)));
    this.#open = new Document(folder, { name: 'drafts', what: 'The note of unfinished exports', schema }, []);
  }

  /** Call it at launch, before anything is saved. */
  discardLeftOvers(): void {
    for (const draft of this.#open.get()) this.#discard(draft);
  }

  /** Has `fill` write a draft, which then takes the place of `path`. If `fill` fails or is aborted, nothing changes. */
  async replace<Value>(
    path: string,
    signal: AbortSignal,
    fill: (draft: string) => Promise<Value>,
  ): Promise<Value> {
    const old = await stat(path).catch(() => undefined);
    if (old && !old.isFile()) throw new Error('that name belongs to something other than a file');
    const target = old ? await realpath(path) : path;
    const draft = join(dirname(target), `queenside-${randomUUID()}.part`);
    this.#open.set([...this.#open.get(), draft]);
    await this.#folder.flush();

    // Closing the window aborts, and the app may then end before any promise settles.
    const discard = (): void => this.#discard(draft);
    signal.addEventListener('abort', discard);
    let value: Value;
    try {
      await writeFile(draft, '', { flag: 'wx', mode: old?.mode });
      value = await fill(draft);
      signal.throwIfAborted();
    } catch (error) {
      discard();
      throw error;
    } finally {
      signal.removeEventListener('abort', discard);
    }
    // From here on the draft is the player's finished file, which no launch may delete.
    this.#forget(draft);
    await this.#folder.flush();
    await putInPlace(draft, target);
    return value;
  }

  #discard(draft: string): void {
    try {
      rmSync(draft, { force: true });
      this.#forget(draft);
    } catch {
      // It stays in the note, for the next launch.
    }
  }

  #forget(draft: string): void {
    this.#open.set(this.#open.get().filter((other) => other !== draft));
  }
}

/** A finished draft is never thrown away: if it cannot have its name, the error says where it is. */
async function putInPlace(draft: string, target: string): Promise<void> {
  let refusal: unknown;
  for (const pause of [0, ...RENAME_PAUSES_MS]) {
    await sleep(pause);
    try {
      return await rename(draft, target);
    } catch (error) {
      refusal = error;
    }
  }
  const spare = freeNameBeside(target);
  const kept = await rename(draft, spare).then(
    () => spare,
    () => draft,
  );
  throw new Error(
    `${diskProblem(refusal)}. It is kept in the same folder, as “${plainText(basename(kept))}”`,
  );
}

/** "Solutions (2).txt" */
function freeNameBeside(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let copy = 2; ; copy++) {
    const numbered = format({ dir, name: `${name} (${copy})`, ext });
    if (!existsSync(numbered)) return numbered;
  }
}
