import { unwrap, wrap, type Unwrapped } from '@shared/envelope';
import { decodeText } from '@shared/notation/decode';
import { readFileSync, renameSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type * as v from 'valibot';
import { Disk } from './disk';

export interface StorageListener {
  /** Something that the player should know about their data. */
  onNotice(text: string): void;
  /** The error while saving fails; `undefined` once it works again. */
  onTrouble(error: unknown): void;
}

/** One stored file. */
export interface Entry<Value> {
  /** Its path in the folder, without the extension. */
  readonly name: string;
  /** What the player is told it is, as the subject of a sentence. */
  readonly what: string;
  readonly schema: v.GenericSchema<unknown, Value>;
}

type Reading<Value> = Unwrapped<Value> | { readonly status: 'missing' } | { readonly status: 'unreadable' };

const FILE = '.json';
const COPY = '.json.bak';

/** The data folder. Each file has a spare copy, and what cannot be understood is never overwritten. */
export class Folder {
  readonly #root: string;
  readonly #disk: Disk;
  readonly #listener: StorageListener;
  /** Entries whose files must be left alone, and what stands in for each until the app closes. */
  readonly #frozen = new Map<string, unknown>();

  constructor(root: string, listener: StorageListener) {
    this.#root = root;
    this.#listener = listener;
    this.#disk = new Disk((error) => listener.onTrouble(error));
  }

  read<Value>(entry: Entry<Value>): Value | undefined {
    if (this.#frozen.has(entry.name)) return this.#frozen.get(entry.name) as Value | undefined;
    const file = this.#open(entry, FILE);
    if (file.status === 'read') return file.value;
    if (file.status === 'newer') return this.#leaveNewer(entry);
    return this.#recover(entry, file.status);
  }

  /** `last` queues it behind everything that is waiting, for a file that refers to others. */
  write<Value>({ name }: Entry<Value>, value: Value, last = false): void {
    if (this.#frozen.has(name)) return void this.#frozen.set(name, value);
    let text: string | undefined;
    for (const end of [FILE, COPY]) this.#disk.put(this.#path(name, end), () => (text ??= wrap(value)), last);
  }

  delete({ name }: Entry<unknown>): void {
    if (this.#frozen.has(name)) return;
    for (const end of [COPY, FILE]) this.#disk.put(this.#path(name, end), null, true);
  }

  /** The names of the entries in a subfolder, those not yet written included. */
  async list(subfolder: string): Promise<string[]> {
    const path = join(this.#root, subfolder);
    const waiting = this.#disk.waiting().filter((file) => dirname(file) === path);
    const stored = await readdir(path).catch((error: unknown) => {
      if (!isMissing(error)) this.#listener.onNotice(`The folder ${path} could not be read.`);
      return [];
    });
    const names = [...stored, ...waiting.map((file) => basename(file))].flatMap(
      (file) => /^[^.]+(?=\.json(?:\.bak)?$)/.exec(file) ?? [],
    );
    return [...new Set(names)];
  }

  flush(): Promise<boolean> {
    return this.#disk.flush();
  }

  #recover<Value>(entry: Entry<Value>, fault: 'missing' | 'damaged' | 'unreadable'): Value | undefined {
    const copy = this.#open(entry, COPY);
    if (copy.status === 'newer') return this.#leaveNewer(entry);
    if (fault === 'missing' && copy.status === 'missing') return undefined;

    const value = copy.status === 'read' ? copy.value : undefined;
    const cleared = [this.#setAside(entry, FILE, fault), this.#setAside(entry, COPY, copy.status)].every(
      Boolean,
    );
    if (!cleared) this.#frozen.set(entry.name, value);
    if (value !== undefined) this.write(entry, value);

    const trouble = cleared
      ? 'was damaged, and has been set aside'
      : 'could not be read, and is left as it is';
    const remedy = value === undefined ? 'There was no good copy of it.' : 'The last good copy is in use.';
    this.#listener.onNotice(`${entry.what} ${trouble}. ${remedy}`);
    return value;
  }

  #leaveNewer({ name, what }: Entry<unknown>): undefined {
    this.#frozen.set(name, undefined);
    this.#listener.onNotice(`${what} is from a newer Queenside, and is left untouched. Update to use it.`);
  }

  /** Whether the file's place is free to be written. */
  #setAside({ name }: Entry<unknown>, end: string, status: Reading<unknown>['status']): boolean {
    if (status !== 'damaged') return status !== 'unreadable';
    try {
      renameSync(this.#path(name, end), this.#path(name, `${end}.damaged-${Date.now()}`));
      return true;
    } catch {
      return false;
    }
  }

  #open<Value>({ name, schema }: Entry<Value>, end: string): Reading<Value> {
    const path = this.#path(name, end);
    const waiting = this.#disk.peek(path);
    if (waiting === null) return { status: 'missing' };
    try {
      return unwrap(waiting ?? decodeText(readFileSync(path)), schema);
    } catch (error) {
      return { status: isMissing(error) ? 'missing' : 'unreadable' };
    }
  }

  #path(name: string, end: string): string {
    return join(this.#root, name + end);
  }
}

function isMissing(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR';
}
