import { isEmpty } from '@shared/board/position';
import { readingOrder } from '@shared/board/square';
import type { Countable } from '@shared/requests/gallery';
import { Document } from '../storage/document';

const MOST_PINNED = 50;

/** A stored list with an item for each position and turn. It keeps every empty board's, and the latest of the others. */
export class CountFile<Item extends Countable> extends Document<Item[]> {
  find(what: Countable): Item | undefined {
    const key = keyOf(what);
    return this.get().find((item) => keyOf(item) === key);
  }

  keep(item: Item): void {
    const replaced = this.find(item);
    this.#setLatest([...this.get().filter((each) => each !== replaced), item]);
  }

  /** Takes in those that it lacks as its oldest, so that none of its own is forgotten for them. */
  adopt(items: readonly Item[]): void {
    this.#setLatest([...items.filter((item) => !this.find(item)), ...this.get()]);
  }

  #setLatest(all: Item[]): void {
    const forgotten = all.filter(({ position }) => !isEmpty(position)).slice(0, -MOST_PINNED);
    this.set(all.filter((each) => !forgotten.includes(each)));
  }

  forget(what: Countable): void {
    const item = this.find(what);
    if (item) this.set(this.get().filter((each) => each !== item));
  }
}

/** The same in whatever order the queens were fixed. */
function keyOf({ position: { size, queens, blocked, regions }, turn }: Countable): string {
  return JSON.stringify([size, queens.toSorted(readingOrder), blocked.toSorted(readingOrder), regions, turn]);
}
