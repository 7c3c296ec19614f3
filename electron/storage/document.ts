import type { Folder } from './folder';
import type { Entry } from './stored-file';

/** A stored value that is read when first wanted and then kept in memory. */
export class Document<Value> {
  readonly #folder: Folder;
  readonly #entry: Entry<Value>;
  readonly #initial: Value;
  #held: { readonly value: Value } | undefined;

  constructor(folder: Folder, entry: Entry<Value>, initial: Value) {
    this.#folder = folder;
    this.#entry = entry;
    this.#initial = initial;
  }

  get(): Value {
    this.#held ??= { value: this.#folder.read(this.#entry) ?? this.#initial };
    return this.#held.value;
  }

  set(value: Value): void {
    this.get(); // Read first, in case the file must not be overwritten.
    this.#held = { value };
    this.#folder.write(this.#entry, value, { last: true });
  }
}
