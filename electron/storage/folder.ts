import { wrap } from '@shared/stored/envelope';
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Disk, type DiskOwner, type Timing } from './disk';
import {
  isLeftOver,
  isMissing,
  readStored,
  moveAside,
  writeStored,
  type Entry,
  type Reading,
} from './stored-file';

export interface FolderOwner extends DiskOwner {
  /** Something that the player should know about their data. */
  onNotice(text: string): void;
}

const FILE = '.json';
const COPY = '.json.bak';
/** Takes the latest value while the real file cannot be read, so that it is not overwritten. */
const RESCUE = '.json.new';

/** The data folder. Each file that matters has a spare copy, and what cannot be understood is never overwritten. */
export class Folder {
  readonly #root: string;
  readonly #disk: Disk;
  readonly #owner: FolderOwner;
  /** Values that are not on the disk, by name. A deletion is `undefined`. */
  readonly #unwritten = new Map<string, unknown>();
  /** Entries from a newer version, which are never written. */
  readonly #newer = new Set<string>();
  /** Entries with a file that could not be read, and the value that was used in its place. */
  readonly #unread = new Map<string, unknown>();

  constructor(root: string, owner: FolderOwner) {
    this.#root = root;
    this.#owner = owner;
    this.#disk = new Disk(owner);
  }

  /** A file that could not be read is tried again each time. */
  read<Value>(entry: Entry<Value>): Value | undefined {
    const { name } = entry;
    if (this.#unwritten.has(name) || this.#newer.has(name))
      return this.#unwritten.get(name) as Value | undefined;
    if (!entry.what) return this.#readRebuildable(entry);
    const rescued = this.#open(entry, RESCUE);
    if (rescued.status === 'read') {
      this.#unread.set(name, rescued.value);
      this.write(entry, rescued.value);
      return rescued.value;
    }
    const file = this.#open(entry, FILE);
    if (file.status === 'newer') return this.#leaveNewer(entry);
    if (file.status !== 'read') return this.#recover(entry, file.status);
    this.#unread.delete(name);
    return file.value;
  }

  has(entry: Entry<unknown>): boolean {
    return [FILE, COPY, RESCUE].some((end) => existsSync(this.#path(entry, end)));
  }

  /** Whether a read that gave nothing did so although the file is there. */
  isUnavailable({ name }: Entry<unknown>): boolean {
    return this.#newer.has(name) || this.#unread.has(name);
  }

  write<Value>(entry: Entry<Value>, value: Value, timing?: Timing): void {
    this.#change(entry, value, timing, async () => {
      const text = wrap(value);
      const doubtful = this.#unread.has(entry.name);
      if (doubtful) await this.#quarantine(entry, value);
      if (this.#newer.has(entry.name)) return;
      for (const end of entry.what ? [FILE, COPY] : [FILE]) await writeStored(this.#path(entry, end), text);
      if (doubtful) await rm(this.#path(entry, RESCUE));
      this.#unread.delete(entry.name);
    });
  }

  delete(entry: Entry<unknown>): void {
    if (this.isUnavailable(entry)) return;
    this.#change(entry, undefined, { last: true, needsEarlierWrites: true }, async () => {
      for (const end of [COPY, FILE]) await rm(this.#path(entry, end), { force: true });
    });
  }

  /** The names of the entries in a subfolder, those not yet written included. Nothing if it cannot be read. */
  async list(subfolder: string): Promise<Set<string> | undefined> {
    const waiting = [...this.#unwritten.keys()].filter((name) => dirname(name) === subfolder);
    try {
      const files = await this.#filesIn(subfolder);
      const stored = files.flatMap((file) => /^[^.]+(?=\.json(?:\.bak|\.new)?$)/.exec(file) ?? []);
      return new Set([...stored, ...waiting.map((name) => basename(name))]);
    } catch {
      this.tell(`The folder ${join(this.#root, subfolder)} could not be read.`);
      return undefined;
    }
  }

  /** Deletes the temporary files of writes that were killed. */
  async sweep(subfolder: string): Promise<void> {
    for (const file of (await this.#filesIn(subfolder)).filter(isLeftOver)) {
      // Queued behind the writes under way, so that their own temporary files are gone by then.
      this.#disk.put(file, () => rm(join(this.#root, subfolder, file), { force: true }));
    }
  }

  flush(): Promise<boolean> {
    return this.#disk.flush();
  }

  tell(notice: string): void {
    this.#owner.onNotice(notice);
  }

  #change(
    { name }: Entry<unknown>,
    value: unknown,
    timing: Timing | undefined,
    run: () => Promise<void>,
  ): void {
    this.#unwritten.set(name, value);
    if (this.#newer.has(name)) return;
    const change = async (): Promise<void> => {
      await run();
      if (this.#unwritten.get(name) === value && !this.#newer.has(name)) this.#unwritten.delete(name);
    };
    this.#disk.put(name, change, timing);
  }

  #readRebuildable<Value>(entry: Entry<Value>): Value | undefined {
    const file = this.#open(entry, FILE);
    if (file.status === 'newer') this.#newer.add(entry.name);
    return file.status === 'read' ? file.value : undefined;
  }

  #recover<Value>(entry: Entry<Value>, fault: 'missing' | 'damaged' | 'unreadable'): Value | undefined {
    const copy = this.#open(entry, COPY);
    if (copy.status === 'newer') return this.#leaveNewer(entry);
    const told = this.#unread.delete(entry.name);
    if (fault === 'missing' && copy.status === 'missing') return undefined;

    const value = copy.status === 'read' ? copy.value : undefined;
    const free = [this.#clear(entry, FILE, fault), this.#clear(entry, COPY, copy.status)].every(Boolean);
    if (!free) this.#unread.set(entry.name, value);
    else if (value !== undefined) this.write(entry, value);

    const cleared = fault === 'missing' ? 'was missing' : 'was damaged, and has been set aside';
    const remedy = value === undefined ? 'There was no good copy of it.' : 'The last good copy is in use.';
    if (free || !told)
      this.tell(`${String(entry.what)} ${free ? cleared : 'could not be read, and is kept'}. ${remedy}`);
    return value;
  }

  /** Sets a damaged file aside, and says whether the file's place is free to be written. */
  #clear(entry: Entry<unknown>, end: string, status: Reading<unknown>['status']): boolean {
    if (status !== 'damaged') return status !== 'unreadable';
    try {
      moveAside(this.#path(entry, end), status);
      return true;
    } catch {
      return false;
    }
  }

  /** Writes `value` to the rescue file, then renames each old file unless its content is already known. */
  async #quarantine(entry: Entry<unknown>, value: unknown): Promise<void> {
    await writeStored(this.#path(entry, RESCUE), wrap(value));
    for (const end of [FILE, COPY]) {
      const old = this.#open(entry, end);
      if (old.status === 'newer') return this.#leaveNewer(entry);
      const known = old.status === 'read' && isDeepStrictEqual(old.value, this.#unread.get(entry.name));
      if (old.status !== 'missing' && !known) moveAside(this.#path(entry, end), 'unread');
    }
    this.#unread.set(entry.name, value);
  }

  #leaveNewer({ name, what }: Entry<unknown>): undefined {
    this.#newer.add(name);
    this.tell(`${String(what)} is from a newer Queenside, and is left untouched. Update to use it.`);
  }

  async #filesIn(subfolder: string): Promise<string[]> {
    try {
      return await readdir(join(this.#root, subfolder));
    } catch (error) {
      if (isMissing(error)) return [];
      throw error;
    }
  }

  #open<Value>(entry: Entry<Value>, end: string): Reading<Value> {
    return readStored(this.#path(entry, end), entry);
  }

  #path({ name }: Entry<unknown>, end: string): string {
    return join(this.#root, name + end);
  }
}
